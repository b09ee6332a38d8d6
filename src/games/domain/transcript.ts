import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { nullable, unknown } from 'valibot';
import type { StoredEvent } from '../../event-sourcing/domain/event.js';
import { readJwks, type Jwks } from '../../receipts/domain/public-key.js';
import { plainly, quote } from './audit/finding.js';
import * as shape from './audit/shapes.js';

const FORMAT_NAME = 'cowbell-transcript/';
const FORMAT = `${FORMAT_NAME}1` as const;
// JSON starts with ASCII, so UTF-16 with no byte order mark has a zero as its first or second byte.
const BY_FIRST_ZERO = ['utf-16be', 'utf-16le'];
const OPENS_AS_JSON = /^\s*\{\s*"/;

// Each is several times what the longest game needs, however it is saved.
export const LARGEST_FILE_BYTES: number = 4 * 1024 * 1024;
const MOST_EVENTS = 1000;
const MOST_RECEIPTS = 1000;
const MOST_KEYS = 100;
const DEEPEST = 32;

const EVENT = shape.fields({
  gameId: shape.text,
  version: shape.whole,
  type: shape.text,
  occurredAt: shape.text,
  data: unknown(),
  previousHash: nullable(shape.text),
  hash: shape.text,
});

export interface Transcript {
  readonly format: typeof FORMAT;
  readonly events: readonly StoredEvent[];
  /** The site's signed receipt for the last event. */
  readonly receipt?: string;
  /** In a player's evidence: the signed receipts that they were given during play. */
  readonly receipts?: readonly string[];
  /** In a player's evidence: the site's keys, as the player has them. Anyone can put any key here. */
  readonly jwks?: Jwks;
}

/** Why something cannot be read as a transcript. That is no verdict on a game. */
export class Unreadable extends Error {}

export function transcriptOf(events: readonly StoredEvent[], receipt?: string): Transcript {
  return { format: FORMAT, events, ...(receipt !== undefined && { receipt }) };
}

export function receiptsIn({ receipt, receipts = [] }: Transcript): string[] {
  return [...receipts, ...(receipt === undefined ? [] : [receipt])];
}

/** Reads a transcript, or a GraphQL reply that holds one, as people save it. Only an audit can say if it is true. */
export function readTranscript(bytes: Uint8Array): Transcript {
  if (bytes.length > LARGEST_FILE_BYTES) {
    throw notATranscript(`It is over ${LARGEST_FILE_BYTES / 2 ** 20} MiB.`);
  }
  const text = decode(bytes);
  const document = unwrap(parse(text));
  checkStructure(text);
  return readDocument(document);
}

/** The same for JSON that has been parsed. It is read as it would be saved, so the verdict is the one on its file. */
export function readParsedTranscript(json: unknown): Transcript {
  return readTranscript(new TextEncoder().encode(JSON.stringify(json)));
}

function readDocument({ format, events, receipt, receipts, jwks }: Record<string, unknown>): Transcript {
  if (format !== FORMAT) {
    throw new Unreadable(
      `Its format should be "${FORMAT}", but is ${quote(format)}. A newer Cowbell may read it.`,
    );
  }
  if (!Array.isArray(events) || events.length === 0)
    throw new Unreadable('It has no list of events, or an empty one.');
  if (events.length > MOST_EVENTS)
    throw new Unreadable(`It has over ${MOST_EVENTS} events, which no game has.`);
  const keys = readJwks(jwks);
  if (Array.isArray(receipts) && receipts.length > MOST_RECEIPTS)
    throw new Unreadable(`It has over ${MOST_RECEIPTS} receipts, which no game gives.`);
  return {
    ...transcriptOf(
      events.map(readEvent),
      receipt === undefined || receipt === null ? undefined : asText(receipt),
    ),
    ...(Array.isArray(receipts) && { receipts: receipts.map(asText) }),
    ...(keys && { jwks: { keys: keys.slice(0, MOST_KEYS) } }),
  };
}

/** A receipt that is not even text gets the same finding as any other that cannot be read. */
function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function decode(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? BY_FIRST_ZERO[bytes.indexOf(0)] ?? 'utf-8';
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

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw notJson(text, error as Error);
  }
}

/** Advice on mending a file is only for one that names the format. Any other is simply not a transcript. */
function notJson(text: string, { message }: Error): Unreadable {
  if (text.trim() === '') return notATranscript('It is empty.');
  const opensAsJson = OPENS_AS_JSON.test(text);
  const cutOff = opensAsJson && text.split('{').length > text.split('}').length;
  if (!text.includes(FORMAT_NAME)) return notATranscript(cutOff ? 'It may have been cut off.' : '');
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
function unwrap(json: unknown): Record<string, unknown> {
  const { data, errors } = asObject(json);
  const [found, ...more] = [json, ...Object.values(asObject(data ?? json))].map(asObject).filter(namesFormat);
  // To check one and pass over the others would vouch for them all.
  if (more.length > 0) throw new Unreadable(`It holds ${more.length + 1} transcripts. Save each by itself.`);
  if (found) return found;
  if (Array.isArray(errors)) {
    throw notATranscript(`It is a server's error: "${plainly(asObject(errors[0]).message)}".`);
  }
  if (asObject(data).transcript === null)
    throw notATranscript('It is a reply that found no game with that id.');
  throw notATranscript(`It is JSON, but has no "format": "${FORMAT}".`);
}

/** Other JSON has fields of that name too. */
function namesFormat({ format }: Record<string, unknown>): boolean {
  return typeof format === 'string' && format.startsWith(FORMAT_NAME);
}

function readEvent(value: unknown, index: number): StoredEvent {
  const read = shape.fit(EVENT, value);
  if ('value' in read) return read.value as StoredEvent;
  const place = `${read.path && `${read.path} in `}event ${index + 1}`;
  throw new Unreadable(`Expected ${place} to be ${read.expected}, but found ${quote(read.found)}.`);
}

function notATranscript(why = ''): Unreadable {
  return new Unreadable(`This is not a transcript. ${why}`.trim());
}

function asObject(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {};
}
