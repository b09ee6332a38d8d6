import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import type { StoredEvent } from '../event-sourcing/domain/event.js';
import { deciderFor } from '../event-sourcing/domain/stream.js';
import { ReadModels } from '../event-sourcing/projection.js';
import { StreamTypes, type CorruptLog } from '../event-sourcing/stream-types.js';
import {
  finding,
  quote,
  withFindings,
  type AuditFinding,
  type AuditReport,
} from '../games/domain/audit/finding.js';
import { isGameDecider } from '../games/domain/game.js';
import { listInWords } from '../games/domain/words.js';
import { GameKinds } from '../games/game-kinds.js';
import { compare, readStored, type Comparison, type StoredStream } from './read-model-comparison.js';

export type StreamReport = AuditReport & {
  readonly streamId: string;
  /** The type of its first event. */
  readonly openedWith?: string | undefined;
};

export interface Examination {
  /** On the log by itself. */
  readonly log: AuditReport;
  /** If the read models suggest that the log once went further. */
  readonly loss: readonly AuditFinding[];
  readonly comparisons: readonly Comparison[];
}

const EMPTY_REPORT: AuditReport = { valid: true, complete: false, eventCount: 0, headHash: '', findings: [] };

// It may have been erased since it was read, and its parts after it.
const WRONG_PARTS = `
  SELECT * FROM json_to_recordset($1::json) AS part ("streamId" uuid, "headHash" text), LATERAL (
    SELECT (SELECT hash FROM events WHERE game_id = "streamId" ORDER BY version DESC LIMIT 1) AS found
  ) AS stored WHERE found IS DISTINCT FROM "headHash" AND EXISTS (SELECT FROM events WHERE game_id = $2)`;

/** Audits stored streams: their logs, and then their read models. */
@Injectable()
export class Auditor {
  constructor(
    private readonly database: Database,
    private readonly models: ReadModels,
    private readonly types: StreamTypes,
    private readonly games: GameKinds,
  ) {}

  /** A report on each stream that has a log, or rows that outlived one. */
  async audit(streamIds: readonly string[], receipts: readonly string[]): Promise<StreamReport[]> {
    const reports: StreamReport[] = [];
    for (const stream of await this.read(streamIds)) {
      const report = this.report(stream, receipts);
      reports.push({
        streamId: stream.streamId,
        openedWith: stream.events[0]?.type,
        ...withFindings(report, report.valid ? await this.checkParts(stream) : []),
      });
      await setImmediate();
    }
    return reports;
  }

  /** In one snapshot, or a command that commits meanwhile would look like a fault. */
  read(streamIds: readonly string[]): Promise<StoredStream[]> {
    return this.database.snapshot((connection) => readStored(connection, this.models.all, streamIds));
  }

  report(stream: StoredStream, receipts: readonly string[]): AuditReport {
    const { log, loss, comparisons } = this.examine(stream, receipts);
    return withFindings(log, [...loss, ...comparisons.flatMap(({ findings }) => findings)]);
  }

  examine(stream: StoredStream, receipts: readonly string[] = []): Examination {
    const { events, tables } = stream;
    const log = events.length > 0 ? this.auditLog(events, receipts) : EMPTY_REPORT;
    let comparisons: Comparison[] = [];
    try {
      const [history, wording] = [this.types.fold(stream), this.games.verifier.wording(events)];
      comparisons = tables.map((rows) => compare(rows, history, wording));
    } catch (error) {
      // A log that has been tampered with may not fold at all, and then gives no rows to compare.
      if (log.valid) throw error;
    }
    return { log, loss: suspectLoss(log, comparisons), comparisons };
  }

  /** A game is played again under its rules. Any other stream must have a whole hash chain, fold, and pass its type's check. */
  auditLog(events: readonly StoredEvent[], receipts: readonly string[] = []): AuditReport {
    const { verifier } = this.games;
    const decider = deciderFor(this.types.deciders, events[0]);
    if (!decider || isGameDecider(decider)) return verifier.auditWhole(events, receipts);

    const report = verifier.auditChain(events, receipts);
    const fault = this.types.faultIn(events);
    if (fault) return withFindings(report, [{ check: 'RULES', ...fault }]);
    try {
      this.types.foldAll({ events, sealed: [] });
      return report;
    } catch (error) {
      const found = quote(String((error as CorruptLog).cause));
      return withFindings(report, [
        finding('RULES', null, 'The log cannot be read.', 'events that fold', found),
      ]);
    }
  }

  /** The streams that its results rest on must be there, and end as it says. */
  private async checkParts(stream: StoredStream): Promise<AuditFinding[]> {
    const last = this.types.foldAll(stream);
    const parts = last ? this.types.partsOf(last) : [];
    if (parts.length === 0) return [];
    const wrong = await this.database.query<{ streamId: string; headHash: string; found: string | null }>(
      WRONG_PARTS,
      [JSON.stringify(parts), stream.streamId],
    );
    return wrong.map(({ streamId, headHash, found }) => {
      const summary = `Game ${streamId}, which it scored, ${found ? 'is not the one that was scored' : 'is missing'}.`;
      return finding('CHAIN', null, summary, `a log that ends in ${headHash}`, found ?? 'none');
    });
  }
}

/** A log that has lost its last events is still valid. The sign of it is a row too many, if a second table agrees. */
function suspectLoss(
  { complete, eventCount }: AuditReport,
  comparisons: readonly Comparison[],
): AuditFinding[] {
  const differing = comparisons.filter(({ surplus, altered }) => surplus || altered);
  if (complete || differing.length < 2 || !differing.some(({ surplus }) => surplus)) return [];
  const tables = listInWords(differing.map(({ model }) => model.table.name));
  const expected = `an event here, since the tables ${tables} go further than the log`;
  const summary = 'The game seems to have gone on after the end of its log.';
  return [finding('CHAIN', eventCount + 1, summary, expected, 'none: events may have been lost')];
}
