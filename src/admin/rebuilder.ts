import { setTimeout } from 'node:timers/promises';
import type { AuditFinding } from '../schema.generated.js';
import type { Connection, Database } from '../database/database.js';
import { Outage } from '../database/errors.js';
import { BUSY_PAUSE_MS, LONGEST_WAIT_MS, tryLocks } from '../event-sourcing/stream-locks.js';
import type { ReadModel } from '../event-sourcing/projection.js';
import { readStored, type Stored } from './read-model-comparison.js';
import { examine } from './examine.js';

export interface Rebuilt {
  readonly gameId: string;
  /** Whether any of its rows had to change. */
  readonly repaired: boolean;
  /** What is wrong with its log, if that kept it from being rebuilt. */
  readonly findings: readonly AuditFinding[];
}

/** The rows that are to take the place of all that one read model holds about one game. */
export interface Repair {
  readonly model: ReadModel;
  readonly gameId: string;
  readonly rows: readonly object[];
}

/**
 * Makes games' read models what their logs say, under the same locks as moves. Rows that are right are left alone.
 * With `force`, also where a valid log seems to have lost its last events.
 */
export async function rebuild(
  database: Database,
  models: readonly ReadModel[],
  gameIds: readonly string[],
  force: boolean,
): Promise<Rebuilt[]> {
  const rebuilt: Rebuilt[] = [];
  const giveUpAt = performance.now() + LONGEST_WAIT_MS;
  let waiting = gameIds;
  for (;;) {
    await database.transaction(async (connection) => {
      const { gameIds: locked } = await tryLocks(connection, waiting);
      waiting = waiting.filter((gameId) => !locked.has(gameId));
      const plans = (await readStored(connection, models, [...locked])).map((game) => plan(game, force));
      await replaceRows(
        connection,
        plans.flatMap(({ repairs }) => repairs),
      );
      rebuilt.push(...plans.map(({ repairs, ...game }) => ({ ...game, repaired: repairs.length > 0 })));
    });
    if (waiting.length === 0) return rebuilt;
    if (performance.now() > giveUpAt) throw new Outage();
    await setTimeout(BUSY_PAUSE_MS);
  }
}

export async function replaceRows(connection: Connection, repairs: readonly Repair[]): Promise<void> {
  for (const model of new Set(repairs.map((repair) => repair.model))) {
    const own = repairs.filter((repair) => repair.model === model);
    const { table, projection } = model;
    const rows = own.flatMap((repair) => repair.rows).map((row) => ({ ...row, ...projection.rebuilt }));
    await connection.query(`DELETE FROM ${table.name} WHERE game_id = ANY ($1::uuid[])`, [
      own.map(({ gameId }) => gameId),
    ]);
    await connection.query(table.insert(1, 'all'), [JSON.stringify(rows)]);
  }
}

function plan(game: Stored, force: boolean): Omit<Rebuilt, 'repaired'> & { repairs: Repair[] } {
  const { gameId } = game;
  const { log, loss, comparisons } = examine(game);
  // If a log has been changed or cut short, its read models may be all that is left of the truth.
  const findings = [...log.findings, ...(force ? [] : loss)];
  const wrong = findings.length > 0 ? [] : comparisons.filter((each) => each.findings.length > 0);
  return { gameId, findings, repairs: wrong.map(({ model, rows }) => ({ model, gameId, rows })) };
}
