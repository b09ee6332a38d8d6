import type { StoredEvent } from '../../../event-sourcing/domain/event.js';
import { isSigned, readReceipt, type Receipt } from '../../../receipts/domain/receipt.js';
import { finding, quote, type AuditFinding } from './finding.js';
import type { LogWording } from './log-wording.js';

export interface ReadReceipts {
  /** Each once. */
  readonly receipts: readonly Receipt[];
  /** One for each text that is no receipt. */
  readonly findings: readonly AuditFinding[];
}

export function readReceipts(texts: readonly string[]): ReadReceipts {
  const receipts = new Map<string, Receipt>();
  const findings: AuditFinding[] = [];
  for (const text of new Set(texts)) {
    const receipt = readReceipt(text);
    if (receipt) receipts.set(receipt.text, receipt);
    else {
      const expected = 'the receipt to be a headHash, of 64 hex digits, or a signed one';
      findings.push(
        finding('RECEIPT', null, 'What was given as a receipt is not one.', expected, quote(text)),
      );
    }
  }
  return { receipts: [...receipts.values()], findings };
}

/** The place in this log of the event that a receipt is for; 0 if the log has no such event. */
export function versionOfReceipt(receipt: Receipt, events: readonly StoredEvent[]): number {
  if (!isSigned(receipt)) return events.findIndex(({ hash }) => hash === receipt.hash) + 1;
  const event = events[receipt.version - 1];
  return event?.hash === receipt.hash && event.gameId === receipt.gameId ? receipt.version : 0;
}

/** The first version at which these findings leave the chain broken. */
export function breakIn(findings: readonly AuditFinding[]): number {
  return findings.find(({ check }) => check === 'CHAIN')?.version ?? Infinity;
}

/** Checks that the chain, as far as it is whole, passes through each receipt. It looks at no signature. */
export function checkReceipts(
  events: readonly StoredEvent[],
  receipts: readonly Receipt[],
  breaksAt: number,
  wording: LogWording,
): AuditFinding[] {
  return receipts.flatMap((receipt) => {
    const expected = `the chain to pass through the receipt ${receipt.hash}`;
    const version = versionOfReceipt(receipt, events);
    if (version === 0) return missedReceipt(receipt, events, expected);
    if (version < breaksAt) return [];
    const summary = `The log was changed after the receipt was given, at ${wording.event(breaksAt)}.`;
    return finding(
      'RECEIPT',
      version,
      summary,
      expected,
      `that it breaks before then, at version ${breaksAt}`,
    );
  });
}

function missedReceipt(receipt: Receipt, events: readonly StoredEvent[], expected: string): AuditFinding {
  const fail = (why: string, found: string): AuditFinding =>
    finding('RECEIPT', null, `This is not the log that the receipt was given for: ${why}.`, expected, found);
  if (!isSigned(receipt)) {
    const found = `no event up to version ${events.length} with that hash`;
    return fail("it was rewritten or cut short, or the receipt is another game's", found);
  }
  const { gameId, version } = receipt;
  if (gameId !== events[0]?.gameId)
    return fail("the receipt is another game's", `that it is for ${quote(gameId)}`);
  return version > events.length
    ? fail('it stops before that event', `no version ${version}`)
    : fail('it has another event in that place', `another hash at version ${version}`);
}
