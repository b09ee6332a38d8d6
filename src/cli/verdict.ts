import { counted } from '../rules/words.js';
import type { AuditFinding, AuditReport } from '../schema.generated.js';

const MOST_SHOWN = 20;

/** An audit's report in words. The first line starts with the subject. */
export function verdict(subject: string, report: AuditReport, withReceipt: boolean): string[] {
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
    withReceipt
      ? '  It passes through the receipt.'
      : `  Its last hash is ${headHash}. If you kept a receipt, add --receipt.`,
  ];
}

export function listed(findings: readonly AuditFinding[]): string[] {
  const lines = findings
    .slice(0, MOST_SHOWN)
    .map(
      ({ check, version, message }) =>
        `  ${check}${version === null ? '' : `, version ${version}`}: ${message}`,
    );
  return findings.length > MOST_SHOWN ? [...lines, `  And ${findings.length - MOST_SHOWN} more.`] : lines;
}
