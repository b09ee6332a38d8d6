import { bySummary, detailOf } from '../games/domain/audit/finding.js';
import { counted } from '../games/domain/words.js';
import type { AuditFinding, AuditReport } from '../schema.generated.js';

const MOST_SHOWN = 20;

/** An audit's report in words. The first line starts with the subject. */
export function verdict(subject: string, report: AuditReport, receipts: readonly string[]): string[] {
  const { valid, complete, eventCount, headHash, findings } = report;
  if (!valid) {
    return [
      `${subject}: NOT VALID, with ${counted(findings.length, 'finding', 'findings')}.`,
      ...listed(findings),
    ];
  }
  const events = counted(eventCount, 'event', 'events');
  return [
    complete
      ? `${subject}: valid and complete. The chain, the commitments and all ${events} are as the rules require.`
      : `${subject}: valid but incomplete. It stops after ${events}, before the game's end, so a secret may be unchecked.`,
    ...receiptLines(headHash, new Set(receipts)),
  ];
}

export function listed(findings: readonly AuditFinding[]): string[] {
  const lines = bySummary(findings.slice(0, MOST_SHOWN)).flatMap(([summary, alike]) => [
    `  ${summary}`,
    ...alike.map(
      (each) =>
        `    ${each.check}${each.version === null ? '' : `, version ${each.version}`}: ${detailOf(each)}`,
    ),
  ]);
  return findings.length > MOST_SHOWN ? [...lines, `  And ${findings.length - MOST_SHOWN} more.`] : lines;
}

function receiptLines(headHash: string, receipts: ReadonlySet<string>): string[] {
  if (receipts.size === 0) {
    return [
      `  Its last hash is ${headHash}. If you kept a receipt, add --receipt.`,
      '  Without one, this does not show that it is the game that was played.',
    ];
  }
  const passes = `  It passes through ${receipts.size > 1 ? `all ${receipts.size} receipts` : 'the receipt'}.`;
  return receipts.has(headHash)
    ? [passes]
    : [passes, '  It goes on after the latest receipt, and nothing shows that the rest is what was played.'];
}
