import { auditWhole, withFindings } from '../games/domain/audit/verifier.js';
import { finding } from '../games/domain/audit/finding.js';
import { replay } from '../event-sourcing/domain/stream.js';
import { inTurn } from '../games/domain/words.js';
import type { AuditFinding, AuditReport } from '../schema.generated.js';
import { compare, type Comparison, type Stored } from './read-model-comparison.js';

const NO_LOG: AuditReport = { valid: true, complete: false, eventCount: 0, headHash: '', findings: [] };

export interface Examination {
  /** On the log by itself. */
  readonly log: AuditReport;
  /** If the read models suggest that the log once went further. */
  readonly loss: readonly AuditFinding[];
  readonly comparisons: readonly Comparison[];
}

export function examine({ events, copies }: Stored, receipts: readonly string[] = []): Examination {
  const log = events.length > 0 ? auditWhole(events, receipts) : NO_LOG;
  let comparisons: Comparison[] = [];
  try {
    const history = replay(events);
    comparisons = copies.map((copy) => compare(copy, history));
  } catch (error) {
    // A log that has been tampered with may not fold at all, and then gives no rows to compare.
    if (log.valid) throw error;
  }
  return { log, loss: suspectLoss(log, comparisons), comparisons };
}

export function reportOn({ log, loss, comparisons }: Examination): AuditReport {
  return withFindings(log, [...loss, ...comparisons.flatMap(({ findings }) => findings)]);
}

/** A log that has lost its last events is still valid. What shows it is a row too many, borne out by a second table. */
function suspectLoss(
  { complete, eventCount }: AuditReport,
  comparisons: readonly Comparison[],
): AuditFinding[] {
  const dissenting = comparisons.filter(({ surplus, altered }) => surplus || altered);
  if (complete || dissenting.length < 2 || !dissenting.some(({ surplus }) => surplus)) return [];
  const tables = inTurn(dissenting.map(({ model }) => model.table.name));
  const expected = `an event here, since the tables ${tables} go further than the log`;
  const summary = 'The game seems to have gone on after the end of its log.';
  return [finding('CHAIN', eventCount + 1, summary, expected, 'none: events may have been lost')];
}
