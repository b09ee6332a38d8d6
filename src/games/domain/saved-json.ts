import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { plainly, quote } from './audit/finding.js';

// JSON starts with ASCII, so UTF-16 with no byte order mark has a zero as its first or second byte.
const BY_FIRST_ZERO = ['utf-16be', 'utf-16le'];
const OPENS_AS_JSON = /^\s*\{\s*"/;
const DEEPEST = 32;

/** Why something cannot be read as a transcript. That is no verdict on a game. */
export class Unreadable extends Error {}

export interface FileFormat {
  readonly name: string;
  readonly largestBytes: number;
}

/**
 * Finds a document of one of these formats, by itself or in a GraphQL reply, as people save it. The formats go from
 * the largest to the usual one.
 */
export function readSavedJson(
  bytes: Uint8Array,
  formats: readonly [...FileFormat[], FileFormat],
): Record<string, unknown> {
  // What it names decides how large it may be, so that is found without parsing it.
  const loosely = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const { name, largestBytes } = formats.reduceRight((chosen, each) =>
    loosely.includes(nameOf(each.name).slice(0, -1)) ? each : chosen,
  );
  if (bytes.length > largestBytes) throw notATranscript(`It is over ${largestBytes / 2 ** 20} MiB.`);
  const text = decode(bytes);
  const document = unwrap(parse(text, name), name, formats);
  checkStructure(text);
  return document;
}

/** JSON that has been parsed is read as it would be saved, so that the verdict is the one on its file. */
export function bytesOf(json: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(json));
}

export function checkFormat(found: unknown, format: string): void {
  if (found !== format)
    throw new Unreadable(
      `Its format should be "${format}", but is ${quote(found)}. A newer Cowbell may read it.`,
    );
}

function encodingOf(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ?? BY_FIRST_ZERO[bytes.indexOf(0)] ?? 'utf-8';
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  // Saving it again would not make a transcript of an image.
  if (!OPENS_AS_JSON.test(text)) return text;
  try {
    // As a stream, so that half a character at the end is left to the parser, which knows a file that is cut off.
    new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
    return text;
  } catch {
    throw new Unreadable('It is not text in UTF-8 or UTF-16. Export it again, or save it as UTF-8.');
  }
}

function parse(text: string, format: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw notJson(text, format, error as Error);
  }
}

/** Advice on mending a file is only for one that names the format. Any other is simply not a transcript. */
function notJson(text: string, format: string, { message }: Error): Unreadable {
  if (text.trim() === '') return notATranscript('It is empty.');
  const opensAsJson = OPENS_AS_JSON.test(text);
  const cutOff = opensAsJson && text.split('{').length > text.split('}').length;
  if (!text.includes(nameOf(format))) return notATranscript(cutOff ? 'It may have been cut off.' : '');
  if (!opensAsJson) return notATranscript('If there is one inside it, save that by itself.');
  if (cutOff) return new Unreadable('It is not whole, and may have been cut off. Export it again.');
  return new Unreadable(`It is a transcript whose JSON is damaged: ${message.replace(/\s+/g, ' ')}.`);
}

/** JSON.parse takes any depth, and keeps the last of two equal keys, while a person might read the first. */
function checkStructure(json: string): void {
  const open: Set<string>[] = [];
  for (const [token, key] of json.matchAll(
    /("[^"\\]*(?:\\.[^"\\]*)*")\s*:|"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]/g,
  )) {
    if (token === '}' || token === ']') open.pop();
    if ((token === '{' || token === '[') && open.push(new Set()) > DEEPEST) {
      throw new Unreadable(`It is nested more than ${DEEPEST} deep, which no transcript is.`);
    }
    if (key === undefined) continue;
    const name = JSON.parse(key) as string;
    if (open.at(-1)?.has(name)) throw new Unreadable(`It has the key ${quote(name)} twice in one object.`);
    open.at(-1)?.add(name);
  }
}

/** The document itself, or the one in a reply's data, under any alias. */
function unwrap(json: unknown, format: string, formats: readonly FileFormat[]): Record<string, unknown> {
  const { data, errors } = asObject(json);
  const [found, ...more] = [json, ...Object.values(asObject(data ?? json))]
    .map(asObject)
    .filter((each) => formats.some(({ name }) => namesFormat(each, name)));
  // To check one and pass over the others would vouch for them all.
  if (more.length > 0) throw new Unreadable(`It holds ${more.length + 1} transcripts. Save each by itself.`);
  if (found) return found;
  if (Array.isArray(errors)) {
    throw notATranscript(`It is a server's error: "${plainly(asObject(errors[0]).message)}".`);
  }
  if (asObject(data).transcript === null)
    throw notATranscript('It is a reply that found no game with that id.');
  throw notATranscript(`It is JSON, but has no "format": "${format}".`);
}

/** Other JSON has fields of that name too. */
export function namesFormat(json: Record<string, unknown>, format: string): boolean {
  return typeof json.format === 'string' && json.format.startsWith(nameOf(format));
}

/** Without its version. */
function nameOf(format: string): string {
  return format.replace(/\d+$/, '');
}

function notATranscript(why = ''): Unreadable {
  return new Unreadable(`This is not a transcript. ${why}`.trim());
}

export function asObject(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {};
}
