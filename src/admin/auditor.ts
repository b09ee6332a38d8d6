import { setImmediate } from 'node:timers/promises';
import type { AuditReport } from '../schema.generated.js';
import type { Database } from '../database/database.js';
import type { ReadModel } from '../event-sourcing/projection.js';
import { readStored } from './read-model-comparison.js';
import { examine, reportOn } from './examine.js';

export type GameReport = AuditReport & { readonly gameId: string };

/**
 * Audits stored games: their logs as anyone could, and then their read models. Gives a report on each game that has
 * a log, or rows that outlived one.
 */
export async function audit(
  database: Database,
  models: readonly ReadModel[],
  gameIds: readonly string[],
  receipts: readonly string[],
): Promise<GameReport[]> {
  // One snapshot, or a move that is made meanwhile would look like a fault.
  const games = await database.snapshot((connection) => readStored(connection, models, gameIds));
  const reports: GameReport[] = [];
  for (const game of games) {
    reports.push({ gameId: game.gameId, ...reportOn(examine(game, receipts)) });
    await setImmediate();
  }
  return reports;
}
