import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import type { StoredEvent } from '../event-sourcing/domain/event.js';
import { deciderFor } from '../event-sourcing/domain/stream.js';
import { ReadModels } from '../event-sourcing/projection.js';
import { StreamTypes } from '../event-sourcing/stream-types.js';
import { finding, withFindings, type AuditFinding } from '../games/domain/audit/finding.js';
import { isGameDecider } from '../games/domain/game.js';
import { listInWords } from '../games/domain/words.js';
import { GameKinds } from '../games/game-kinds.js';
import type { AuditReport } from '../schema.generated.js';
import { compare, readStored, type Comparison, type StoredStream } from './read-model-comparison.js';

export type StreamReport = AuditReport & {
  readonly gameId: string;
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
      reports.push({
        gameId: stream.streamId,
        openedWith: stream.events[0]?.type,
        ...this.report(stream, receipts),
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

  /** A game is played again under its rules. Any other stream must have a whole hash chain, and fold. */
  auditLog(events: readonly StoredEvent[], receipts: readonly string[] = []): AuditReport {
    const { verifier } = this.games;
    const decider = deciderFor(this.types.deciders, events[0]);
    if (!decider || isGameDecider(decider)) return verifier.auditWhole(events, receipts);
    const report = verifier.auditChain(events, receipts);
    try {
      this.types.fold({ events, sealed: [] });
      return report;
    } catch {
      const summary = 'The log cannot be read.';
      return withFindings(report, [finding('RULES', null, summary, 'events that fold', 'some that do not')]);
    }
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
