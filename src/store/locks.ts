import { setTimeout } from 'node:timers/promises';
import { PATIENCE_MS, type Connection, type Statement } from './database.js';
import { unavailable } from './errors.js';

export const BUSY_PAUSE_MS = 5;
/** Longer than a frozen node can hold a game's lock. */
export const LONGEST_WAIT_MS: number = PATIENCE_MS + 2000;

const LOCK: Statement = {
  name: 'lock',
  text: `
    SELECT game_id AS "gameId", floor(extract(epoch FROM clock_timestamp()) * 1000)::float8 AS now
    FROM unnest((SELECT $1::uuid[])) AS game_id
    WHERE pg_try_advisory_xact_lock(hashtextextended(game_id::text, 0))`,
};

/**
 * Takes, until the transaction ends, the locks of those games that are free, and gives the time of each.
 * Locks are only tried, so that one game that another node holds cannot hold up the rest.
 * Read the logs afterwards: a statement that began before a lock was had could miss its last holder's events.
 */
export async function tryLocks(
  connection: Connection,
  gameIds: readonly string[],
): Promise<Map<string, number>> {
  const locks = await connection.query<{ gameId: string; now: number }>(LOCK, [gameIds]);
  return new Map(locks.map(({ gameId, now }) => [gameId, now]));
}

/** Takes all of these locks. A transaction that holds one may try it again, and gets it. */
export async function waitForLocks(connection: Connection, gameIds: readonly string[]): Promise<void> {
  const giveUpAt = performance.now() + LONGEST_WAIT_MS;
  while ((await tryLocks(connection, gameIds)).size < gameIds.length) {
    if (performance.now() > giveUpAt) throw unavailable();
    await setTimeout(BUSY_PAUSE_MS);
  }
}
