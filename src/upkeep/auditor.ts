import { setImmediate } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { audit, withFindings } from '../rules/audit/audit.js';
import { replay } from '../rules/game.js';
import type { AuditReport } from '../schema.generated.js';
import { Database } from '../store/database.js';
import { PROJECTIONS, readModelsOf, type Projection, type ReadModel } from '../store/projection.js';
import { readStored, type Stored } from './copy.js';

export type GameReport = AuditReport & { readonly gameId: string };

const NO_LOG: AuditReport = { valid: true, complete: false, eventCount: 0, headHash: '', findings: [] };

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
      reports.push({ gameId: game.gameId, ...judge(game, receipt) });
      await setImmediate();
    }
    return reports;
  }
}

function judge({ events, copies }: Stored, receipt: string | null): AuditReport {
  const report = events.length > 0 ? audit(events, receipt) : NO_LOG;
  try {
    const history = replay(events);
    return withFindings(
      report,
      copies.flatMap((copy) => copy.check(history)),
    );
  } catch (error) {
    // A log that has been tampered with may not fold at all, and then gives no rows to compare.
    if (report.valid) throw error;
    return report;
  }
}
