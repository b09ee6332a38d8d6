import { nullable, unknown } from 'valibot';
import type { StoredEvent } from '../../event-sourcing/domain/event.js';
import { readJwks, type Jwks } from '../../receipts/domain/public-key.js';
import { quote } from './audit/finding.js';
import * as shape from './audit/shapes.js';
import {
  bytesOf,
  checkFormat,
  namesFormat,
  readSavedJson,
  Unreadable,
  type FileFormat,
} from './saved-json.js';

const MIB = 2 ** 20;
const MOST_KEYS = 100;

export const MOST_MATCH_EVENTS = 5000;

export interface LogFormat extends FileFormat {
  readonly mostEvents: number;
  readonly mostReceipts: number;
}

// Each size is several times what the longest log needs, however it is saved.
export const GAME_FORMAT = {
  name: 'cowbell-transcript/1',
  largestBytes: 4 * MIB,
  mostEvents: 1000,
  mostReceipts: 1000,
} as const;
export const MATCH_FORMAT = {
  name: 'cowbell-match/1',
  largestBytes: 32 * MIB,
  mostEvents: MOST_MATCH_EVENTS,
  mostReceipts: MOST_MATCH_EVENTS,
} as const;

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
  readonly format: typeof GAME_FORMAT.name | typeof MATCH_FORMAT.name;
  readonly events: readonly StoredEvent[];
  /** The site's signed receipt for the last event. */
  readonly receipt?: string;
  /** In a player's evidence: the signed receipts that they were given during play. */
  readonly receipts?: readonly string[];
  /** In a player's evidence: the site's keys, as the player has them. Anyone can put any key here. */
  readonly jwks?: Jwks;
}

export function transcriptOf(events: readonly StoredEvent[], receipt?: string): Transcript {
  const { name: format } = events[0]?.type === 'MatchCreated' ? MATCH_FORMAT : GAME_FORMAT;
  return { format, events, ...(receipt !== undefined && { receipt }) };
}

export function receiptsIn({ receipt, receipts = [] }: Omit<Transcript, 'format'>): string[] {
  return [...receipts, ...(receipt === undefined ? [] : [receipt])];
}

/** Reads a transcript, or a GraphQL reply that holds one, as people save it. Only an audit can say if it is true. */
export function readTranscript(bytes: Uint8Array): Transcript {
  return readDocument(readSavedJson(bytes, [MATCH_FORMAT, GAME_FORMAT]));
}

export function readParsedTranscript(json: unknown): Transcript {
  return readTranscript(bytesOf(json));
}

/** One transcript out of parsed JSON. Another kind of log has its own format, and its own limit. */
export function readDocument(
  document: Record<string, unknown>,
  { name, mostEvents, mostReceipts }: LogFormat = namesFormat(document, MATCH_FORMAT.name)
    ? MATCH_FORMAT
    : GAME_FORMAT,
): Transcript {
  const { format, events, receipt, receipts, jwks } = document;
  checkFormat(format, name);
  if (!Array.isArray(events) || events.length === 0)
    throw new Unreadable('It has no list of events, or an empty one.');
  if (events.length > mostEvents)
    throw new Unreadable(`It has over ${mostEvents} events, which no game has.`);
  const keys = readJwks(jwks);
  if (Array.isArray(receipts) && receipts.length > mostReceipts)
    throw new Unreadable(`It has over ${mostReceipts} receipts, which no game gives.`);
  return {
    ...transcriptOf(
      events.map(readEvent),
      receipt === undefined || receipt === null ? undefined : asText(receipt),
    ),
    ...(Array.isArray(receipts) && { receipts: receipts.map(asText) }),
    ...(Array.isArray(keys) && { jwks: { keys: keys.slice(0, MOST_KEYS) } }),
  };
}

/** A receipt that is not even text gets the same finding as any other that cannot be read. */
function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function readEvent(value: unknown, index: number): StoredEvent {
  const read = shape.fit(EVENT, value);
  if ('value' in read) return read.value as StoredEvent;
  const place = `${read.path && `${read.path} in `}event ${index + 1}`;
  throw new Unreadable(`Expected ${place} to be ${read.expected}, but found ${quote(read.found)}.`);
}
