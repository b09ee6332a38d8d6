import canonicalize from 'canonicalize';
import { sha256 } from './sha256.js';

/** Something that happened, as the rules decide it. */
export interface Fact {
  readonly type: string;
  readonly data: object;
}

/** A fact with its place in a game's log. All of it is public. */
export type GameEvent<F extends Fact = Fact> = F & {
  readonly gameId: string;
  readonly version: number;
  readonly occurredAt: string;
  readonly previousHash: string | null;
  readonly hash: string;
};

/** The end of a log, where the next event goes. */
export interface Head {
  readonly gameId: string;
  readonly version: number;
  readonly headHash: string | null;
}

export function link(head: Head, { type, data }: Fact, at: number): GameEvent {
  const hashed = {
    gameId: head.gameId,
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
}: Omit<GameEvent, 'hash'>): string {
  return sha256(canonicalize({ gameId, version, type, occurredAt, data, previousHash }) ?? '');
}

/** A receipt as it was typed or pasted; null if no event could have it as its hash. */
export function readReceipt(typed: string): string | null {
  const receipt = typed.trim().toLowerCase();
  return /^[0-9a-f]{64}$/.test(receipt) ? receipt : null;
}
