import type { StoredEvent } from './event.js';
import type { Fingerprint } from './idempotency.js';
import type { Stream } from './stream.js';

/** Why an event happened. Every event has its own. */
export interface Correlation {
  /** The id of the request that began its chain. */
  readonly correlationId?: string;
  /** The id of the event that a process manager or a deadline answered with it. */
  readonly causationId?: string;
}

/** Private data, stored beside a command's first event and neither hashed nor shown. Features add keys of their own. */
export interface Sealed extends Correlation {
  /** For recognising a retry: the command's fingerprint, and how many events it emitted. */
  readonly command?: Fingerprint & { readonly events: number };
  /** The one part that projections and queries may read. Its keys replace those that the stream had. */
  readonly metadata?: object;
}

/** A stream's events, and their sealed data or only their metadata. `sealed[i]` belongs to `events[i]`. */
export interface Log {
  readonly events: readonly StoredEvent[];
  readonly sealed: readonly Sealed[];
}

export const NO_LOG: Log = { events: [], sealed: [] };

export function logAfter({ events, sealed }: Log, version: number): Log {
  const seen = events.filter((event) => event.version <= version).length;
  return { events: events.slice(seen), sealed: sealed.slice(seen) };
}

/** The id of the stream that these events are of. */
export function idOf({ events }: Pick<Log, 'events'>): string {
  return events[0]?.gameId ?? '';
}

/** A log, with the stream as its last event left it. Earlier states are not kept: those of a long stream would fill the memory. */
export interface FoldedLog extends Log {
  readonly stream?: Stream | undefined;
  /** Whether it is empty because the stream was erased. */
  readonly isErased?: boolean | undefined;
}

export function extend(log: FoldedLog, entries: readonly Entry[]): FoldedLog {
  if (entries.length === 0) return log;
  return {
    events: log.events.concat(entries.map(({ stream }) => stream.stored)),
    sealed: log.sealed.concat(entries.map(({ sealed }) => sealed)),
    stream: entries.at(-1)?.stream,
  };
}

/** In the first event's metadata, of a stream that is erased only with another. */
export interface Part {
  readonly partOf?: string;
}

/** One event to append: the stream right after it, and what to seal with it. */
export interface Entry {
  readonly stream: Stream;
  readonly sealed: Sealed;
}
