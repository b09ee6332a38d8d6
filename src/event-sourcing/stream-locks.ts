import { setTimeout } from 'node:timers/promises';
import { onlyRow, type Connection, type Statement } from '../database/database.js';
import { Outage } from '../database/errors.js';
import { STATEMENT_TIMEOUT_MS } from '../database/transaction-settings.js';

export const BUSY_PAUSE_MS = 5;
/** Longer than a frozen node can hold a stream's lock. */
export const LOCK_TIMEOUT_MS: number = STATEMENT_TIMEOUT_MS + 2000;

export interface Locks {
  readonly streamIds: ReadonlySet<string>;
  /** The database's clock after the locks were taken. */
  readonly now: number;
}

// The subquery hides the list's length. If Postgres saw it, it would plan the statement again for every call.
const LOCK: Statement = {
  name: 'lock',
  text: `
    SELECT json_agg(game_id) AS locked, floor(extract(epoch FROM clock_timestamp()) * 1000)::float8 AS now
    FROM unnest((SELECT $1::uuid[])) AS game_id
    WHERE pg_try_advisory_xact_lock(hashtextextended(game_id::text, 0))`,
};

/**
 * Takes, until the transaction ends, the locks of those streams that are free.
 * Locks are only tried, so that one stream that another node holds cannot hold up the rest.
 * Read the logs afterwards: a statement that began before a lock was taken could miss its last holder's events.
 */
export async function tryLocks(connection: Connection, streamIds: readonly string[]): Promise<Locks> {
  const { locked, now } = onlyRow(
    await connection.query<{ locked: string[] | null; now: number }>(LOCK, [streamIds]),
  );
  return { streamIds: new Set(locked), now };
}

/** Takes all of these locks. A transaction that holds one may try it again, and gets it. */
export async function waitForLocks(connection: Connection, streamIds: readonly string[]): Promise<void> {
  const giveUpAt = performance.now() + LOCK_TIMEOUT_MS;
  while ((await tryLocks(connection, streamIds)).streamIds.size < streamIds.length) {
    if (performance.now() > giveUpAt) throw new Outage();
    await setTimeout(BUSY_PAUSE_MS);
  }
}
