import type { DomainEvent } from '../../../event-sourcing/domain/event.js';
import { sha256 } from '../../../event-sourcing/domain/sha256.js';
import { finding, quote, type AuditFinding } from '../../../games/domain/audit/finding.js';
import { commitmentTo } from '../../../games/domain/vault.js';
import { asMatchEvent, type MatchCreated, type Revealed } from '../events.js';
import { canonicalJson } from '../json.js';

/** Checks what the end of a match publishes against what was fixed before. It needs no definition. */
export function checkCommitments(
  log: readonly DomainEvent[],
  { seedCommitment }: MatchCreated,
  { serverSeed, hiddenMoves }: Revealed,
  version: number,
): AuditFinding[] {
  const fault = (summary: string, expected: string, found: string): AuditFinding[] => [
    finding('COMMITMENT', version, summary, expected, found),
  ];
  if (sha256(serverSeed) !== seedCommitment)
    return fault(
      'The published seed is not the one that was fixed before play.',
      `a seed that hashes to ${seedCommitment}`,
      quote(serverSeed),
    );

  const committed = log
    .slice(0, version)
    .map(asMatchEvent)
    .flatMap((event) => (event?.type === 'MoveMade' && event.data.commitment ? event.data : []));
  if (committed.length !== hiddenMoves.length)
    return fault(
      'The end does not publish exactly the hidden moves.',
      `${committed.length}`,
      `${hiddenMoves.length}`,
    );
  return committed.flatMap(({ number, seat, move, commitment }, index) => {
    const opened = hiddenMoves[index];
    const isSame = opened?.number === number && opened.seat === seat && opened.move === move;
    return isSame && commitmentOf(opened) === commitment
      ? []
      : fault(
          `Hidden move ${number} is published as something other than what was played.`,
          `seat ${seat}'s ${quote(move)}, with data and a salt that hash to ${String(commitment)}`,
          quote(opened),
        );
  });
}

function commitmentOf({ data, salt }: Revealed['hiddenMoves'][number]): string | null {
  try {
    return commitmentTo({ secret: canonicalJson(structuredClone(data), 'data'), salt });
  } catch {
    return null;
  }
}
