import canonicalize from 'canonicalize';
import { sha256 } from './sha256.js';

/** Something that happened, as a decider emits it. */
export interface DomainEvent {
  readonly type: string;
  readonly data: object;
}

/** An event with its place in a stream's hash chain. */
export type StoredEvent<Event extends DomainEvent = DomainEvent> = Event & {
  /** The stream's id. The key is hashed, so it has this name in every type of stream. */
  readonly gameId: string;
  readonly version: number;
  readonly occurredAt: string;
  readonly previousHash: string | null;
  readonly hash: string;
};

/** The end of a stream, where the next event goes. */
export interface Head {
  readonly streamId: string;
  readonly version: number;
  readonly headHash: string | null;
}

export function link(head: Head, { type, data }: DomainEvent, at: number): StoredEvent {
  const hashed = {
    gameId: head.streamId,
    version: head.version + 1,
    type,
    occurredAt: new Date(at).toISOString(),
    data,
    previousHash: head.headHash,
  };
  return Object.assign(hashed, { hash: hashOf(hashed) });
}

export function hashOf({
  gameId,
  version,
  type,
  occurredAt,
  data,
  previousHash,
}: Omit<StoredEvent, 'hash'>): string {
  return sha256(canonicalize({ gameId, version, type, occurredAt, data, previousHash }) ?? '');
}

/** Null for an event that RFC 8785 cannot write. */
export function hashIfAny(event: StoredEvent): string | null {
  try {
    return hashOf(event);
  } catch {
    return null;
  }
}
