import { PATIENCE_MS, type Connection, type Statement } from './database.js';

export const BUSY_PAUSE_MS = 5;
/** Longer than a frozen node can hold a game's lock. */
export const LONGEST_WAIT_MS: number = PATIENCE_MS + 2000;

const LOCK: Statement = {
  name: 'lock',
  text: `
    SELECT game_id AS "gameId", clock_timestamp() AS now FROM unnest($1::uuid[]) AS game_id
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
  const locks = await connection.query<{ gameId: string; now: Date }>(LOCK, [gameIds]);
  return new Map(locks.map(({ gameId, now }) => [gameId, now.getTime()]));
}
