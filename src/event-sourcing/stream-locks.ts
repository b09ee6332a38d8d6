import { setTimeout } from 'node:timers/promises';
import { PATIENCE_MS } from '../database/transaction-settings.js';
import { onlyRow, type Connection, type Statement } from '../database/database.js';
import { Outage } from '../database/errors.js';

export const BUSY_PAUSE_MS = 5;
/** Longer than a frozen node can hold a game's lock. */
export const LONGEST_WAIT_MS: number = PATIENCE_MS + 2000;

// Advisory locks with two keys never collide with the games' locks, which have one.
export const MIGRATION_LOCK = '1668249442, 1';
export const RESTORE_LOCK = '1668249442, 2';

export interface Locks {
  readonly gameIds: ReadonlySet<string>;
  /** The database's clock once they were all had. */
  readonly now: number;
}

// The subquery hides the list's length, knowing which Postgres would plan afresh each time.
const LOCK: Statement = {
  name: 'lock',
  text: `
    SELECT json_agg(game_id) AS locked, floor(extract(epoch FROM clock_timestamp()) * 1000)::float8 AS now
    FROM unnest((SELECT $1::uuid[])) AS game_id
    WHERE pg_try_advisory_xact_lock(hashtextextended(game_id::text, 0))`,
};

/**
 * Takes, until the transaction ends, the locks of those games that are free.
 * Locks are only tried, so that one game that another node holds cannot hold up the rest.
 * Read the logs afterwards: a statement that began before a lock was had could miss its last holder's events.
 */
export async function tryLocks(connection: Connection, gameIds: readonly string[]): Promise<Locks> {
  const { locked, now } = onlyRow(
    await connection.query<{ locked: string[] | null; now: number }>(LOCK, [gameIds]),
  );
  return { gameIds: new Set(locked), now };
}

/** Takes all of these locks. A transaction that holds one may try it again, and gets it. */
export async function waitForLocks(connection: Connection, gameIds: readonly string[]): Promise<void> {
  const giveUpAt = performance.now() + LONGEST_WAIT_MS;
  while ((await tryLocks(connection, gameIds)).gameIds.size < gameIds.length) {
    if (performance.now() > giveUpAt) throw new Outage();
    await setTimeout(BUSY_PAUSE_MS);
  }
}
