import { setImmediate } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import type { AuditReport } from '../schema.generated.js';
import { Database } from '../store/database.js';
import { PROJECTIONS, readModelsOf, type Projection, type ReadModel } from '../store/projection.js';
import { readStored } from './copy.js';
import { examine, reportOn } from './examine.js';

export type GameReport = AuditReport & { readonly gameId: string };

/** Audits stored games: their logs as anyone could, and then their read models. */
@Injectable()
export class Auditor {
  private readonly models: readonly ReadModel[];

  constructor(
    private readonly database: Database,
    @Inject(PROJECTIONS) projections: readonly Projection[],
  ) {
    this.models = readModelsOf(database.source, projections);
  }

  /** A report on each game that has a log, or rows that outlived one. */
  async audit(gameIds: readonly string[], receipt: string | null): Promise<GameReport[]> {
    const games = await this.database.transaction(async (connection) => {
      // One snapshot, or a move that is made meanwhile would look like a fault.
      await connection.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
      return readStored(connection, this.models, gameIds);
    });
    const reports: GameReport[] = [];
    for (const game of games) {
      reports.push({ gameId: game.gameId, ...reportOn(examine(game, receipt)) });
      await setImmediate();
    }
    return reports;
  }
}
