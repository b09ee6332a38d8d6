import { contestDecider } from '../../../src/contest/domain/decider.js';
import { contestView } from '../../../src/contest/views.js';
import { duelDecider } from '../../../src/duel/domain/decider.js';
import { duelView } from '../../../src/duel/views.js';
import type { StoredEvent } from '../../../src/event-sourcing/domain/event.js';
import { withFindings, type AuditReport } from '../../../src/games/domain/audit/finding.js';
import { checkReceipts } from '../../../src/games/domain/audit/links.js';
import { checkGameId } from '../../../src/games/domain/audit/verifier.js';
import { isKind, type Game } from '../../../src/games/domain/game.js';
import type { PairsGame } from '../../../src/pairs/domain/decider.js';
import { pairsView } from '../../../src/pairs/views.js';
import { verifier } from '../../../src/verifier.js';
import type { GameFragment } from '../api/operations.generated.js';
import type { Receipts } from '../device/receipts.js';
import { checkTold } from './told.js';

export type Report = AuditReport;

/** A log, and what this browser makes of it. */
export interface Examined {
  readonly events: readonly StoredEvent[];
  readonly report: Report;
  /** The game after each event, up to the first that is at fault. */
  readonly history: readonly Game[];
  /** How many of this device's receipts, and of the hints that it was shown, were compared with the log. */
  readonly compared: { readonly hashes: number; readonly told: number };
  /** The latest event that any receipt is for; 0 with none. */
  readonly vouchedUpTo: number;
}

/** `servedAs` is the game that the server gave this log for; null for a file, which may be an earlier copy. */
export function examine(
  events: readonly StoredEvent[],
  receipts: Receipts,
  servedAs: string | null,
): Examined {
  const own = verifier.audit(events);
  const history = verifier.soundHistory(events, own);

  const reach = servedAs === null && !own.complete ? events.length : Infinity;
  const within = (kept: Receipts['hashes']): string[] =>
    Object.keys(kept).filter((key) => (kept[key] ?? 0) <= reach);
  const hashes = within(receipts.hashes);
  const last = own.valid ? history.at(-1) : undefined;
  const told = last ? within(receipts.told) : [];

  const report = withFindings(own, [
    ...(servedAs === null ? [] : checkGameId(events, servedAs)),
    ...(last ? checkTold(viewOf(last), told) : []),
    ...checkReceipts(events, hashes, own.findings, verifier.wording(events)),
  ]);
  return {
    events,
    report,
    history,
    compared: { hashes: hashes.length, told: told.length },
    vouchedUpTo: lastWith(events, hashes),
  };
}

/** The same log, checked against receipts from elsewhere too. */
export function withReceipts(examined: Examined, receipts: readonly string[]): Examined {
  const { events, report, vouchedUpTo } = examined;
  return {
    ...examined,
    report: withFindings(report, checkReceipts(events, receipts, report.findings, verifier.wording(events))),
    vouchedUpTo: Math.max(vouchedUpTo, lastWith(events, receipts)),
  };
}

export function namesIn({ history }: Examined): readonly string[] {
  return history.at(-1)?.state.playerNames ?? [];
}

function lastWith(events: readonly StoredEvent[], hashes: readonly string[]): number {
  return events.findLastIndex(({ hash }) => hashes.includes(hash)) + 1;
}

/** A game as the API would give it, so that the boards that play it can draw its past. */
export function viewOf(game: Game): GameFragment {
  if (isKind(game, contestDecider)) return contestView(game);
  return isKind(game, duelDecider) ? duelView(game) : pairsView(game as PairsGame);
}
