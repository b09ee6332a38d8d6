import { refuse, type Refusal } from '../../refusal.js';

const KIB = 1024;
const MIB = 1024 * KIB;

/** The most that one request may hold, on either transport. No setting changes these. */
export const PER_REQUEST = {
  bytes: 128 * KIB,
  tokens: 5000,
  lines: 2000,
  definitions: 100,
  selections: 5000,
  depth: 20,
  aliases: 50,
  repeats: 50,
  cost: 600_000,
  listItems: 100,
  stringLength: 10_000,
  variableValues: 1000,
} as const;

/** The most that one socket may fall behind. */
export const PER_SOCKET = { backlogBytes: 8 * MIB } as const;

/** The most that one address may hold at once. A rate limit of 0 lifts these. */
export const PER_ADDRESS = {
  connections: 2000,
  sockets: 400,
  subscriptions: 1000,
  /** Requests and subscriptions that are open. One counts once for every so many bytes, or words and signs. */
  operations: 2000,
  operationBytes: 2 * KIB,
  operationMarks: 200,
  backlogBytes: 32 * MIB,
  /** What its sockets have sent, and waits for its turn. */
  waitingBytes: 32 * MIB,
} as const;

export function exceeded(whole: string, most: number, parts: string, advice: string): Refusal {
  return refuse(
    'LIMIT_EXCEEDED',
    `${whole} may have at most ${most.toLocaleString('en')} ${parts}. ${advice}`,
  );
}

export function rateLimited(why: string, retryAfterMs: number): Refusal {
  const seconds = Math.ceil(retryAfterMs / 1000);
  return refuse('RATE_LIMITED', `${why} Try again in ${seconds} s.`, { retryAfterMs });
}
