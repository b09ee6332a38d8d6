import type { Database } from '../database/database.js';
import { notify } from '../event-sourcing/commit-notifier.js';
import { waitForLocks } from '../event-sourcing/stream-locks.js';
import type { ReadModel } from '../event-sourcing/projection.js';

/** Removes a game from the log and every read model at once. False if there was no trace of it. */
export async function erase(
  database: Database,
  models: readonly ReadModel[],
  gameId: string,
): Promise<boolean> {
  const tables = ['events', ...models.map(({ table }) => table.name)];
  return database.transaction(async (connection) => {
    await waitForLocks(connection, [gameId]);
    await connection.query("SET LOCAL cowbell.erasing = 'on'");
    let found = false;
    for (const table of tables) {
      const rows = await connection.query(`DELETE FROM ${table} WHERE game_id = $1 RETURNING 1`, [gameId]);
      found ||= rows.length > 0;
    }
    await notify(connection, [gameId]);
    return found;
  });
}
