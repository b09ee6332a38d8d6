import { shownRank } from '../contest/domain/points.js';
import { bySummary, detailOf } from '../games/domain/audit/finding.js';
import { counted, listInWords } from '../games/domain/words.js';
import { readReceipt } from '../receipts/domain/receipt.js';
import type { AuditFinding, AuditReport } from '../schema.generated.js';
import { tournamentInWords, type TournamentSummary } from '../tournaments/domain/audit/summary.js';
import type { VerifyReport } from '../verifier.js';

const MOST_SHOWN = 20;

/** An audit's report in words. The first line starts with the subject. */
export function verdict(
  subject: string,
  report: AuditReport | VerifyReport,
  receipts: readonly string[],
): string[] {
  const { valid, complete, eventCount, findings } = report;
  if (!valid) {
    return [
      `${subject}: NOT VALID, with ${counted(findings.length, 'finding')}.`,
      ...listed(findings),
      ...signatureLines(report),
    ];
  }
  if ('tournament' in report && report.tournament)
    return [
      `${subject}: ${complete ? 'valid and complete' : 'valid so far'}. ${tournamentInWords(report.tournament, complete)}`,
      ...receiptLines(report, new Set(receipts)),
      ...signatureLines(report),
      ...standingsLines(report.tournament),
    ];
  const events = counted(eventCount, 'event');
  return [
    complete
      ? `${subject}: valid and complete. The chain, the commitments and all ${events} are as the rules require.`
      : `${subject}: valid but incomplete. It stops after ${events}, before the game's end, so a secret may be unchecked.`,
    ...receiptLines(report, new Set(receipts)),
    ...signatureLines(report),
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

/** Names come last, where their widths move no column. */
function standingsLines({ standings }: TournamentSummary): string[] {
  return [
    '  Rank  Points        Time  Name',
    ...standings.map(({ rank, points, elapsedMs, name }) =>
      [
        `${shownRank({ rank, points }) ?? '-'}`.padStart(6),
        `${points}`.padStart(6),
        `${(elapsedMs / 1000).toFixed(3)} s`.padStart(10),
        name,
      ].join('  '),
    ),
  ];
}

function receiptLines(report: AuditReport | VerifyReport, receipts: ReadonlySet<string>): string[] {
  const { headHash } = report;
  const isSigned = 'signatures' in report && report.signatures !== null;
  if (receipts.size === 0) {
    if (isSigned) return [];
    return [
      `  Its last hash is ${headHash}. If you kept a receipt, add --receipt.`,
      `  Without one, this does not show that it is the ${'tournament' in report ? 'tournament' : 'game'} that was played.`,
    ];
  }
  const passes = `  It passes through ${receipts.size > 1 ? `all ${receipts.size} receipts` : 'the receipt'}.`;
  return isSigned || [...receipts].some((receipt) => readReceipt(receipt)?.hash === headHash)
    ? [passes]
    : [passes, '  It goes on after the latest receipt, and nothing shows that the rest is what was played.'];
}

/** Nothing for the audit of a stored game, which takes no keys. */
function signatureLines(report: AuditReport | VerifyReport): string[] {
  if (!('signatures' in report)) return [];
  if (!report.signatures)
    return ["  No signature was checked. To check the site's, add --keys with its address."];
  const { signedUpTo, signedBy } = report.signatures;
  if (signedUpTo === 0) return [];
  const extent = signedUpTo === report.eventCount ? 'up to its last event' : `up to event ${signedUpTo}`;
  return [
    `  The site signed this log ${extent}, as ${'tournament' in report ? 'tournament' : 'game'} ${report.gameId}, with the ${signedBy.length > 1 ? 'keys' : 'key'} ${listInWords(signedBy)}.`,
  ];
}

/** What a verdict on a match leaves unsaid. `openedWith` is the type of the log's first event. */
export function aboutMatch(
  openedWith: string | undefined,
  { valid, complete, findings }: AuditReport,
): string[] {
  if (openedWith !== 'MatchCreated') return [];
  if (valid && !complete)
    return ["  None of the game's own events was checked: that needs the seed, which the end publishes."];
  return findings.length > 0 && findings.every(({ check }) => check === 'RULES')
    ? ['  A true log fails in this way too, if the definition is not the one that it was played by.']
    : [];
}
