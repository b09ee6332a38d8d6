import { contestDecider } from './contest/domain/decider.js';
import { duelDecider } from './duel/domain/decider.js';
import {
  verifyTranscript,
  type VerifyAgainst,
  type VerifyReport as GameReport,
} from './games/domain/audit/verification.js';
import { Verifier } from './games/domain/audit/verifier.js';
import { Unreadable } from './games/domain/saved-json.js';
import { matchDecider } from './matches/domain/decider.js';
import type { AnyDefinition } from './matches/domain/definition.js';
import { Definitions } from './matches/domain/definitions.js';
import { pairsDecider } from './pairs/domain/decider.js';
import type { TournamentSummary } from './tournaments/domain/audit/summary.js';
import { verifyTournament } from './tournaments/domain/audit/verification.js';
import type { AnyTranscript } from './tournaments/domain/transcript.js';

/** Audits transcripts without a server, so it names the games itself. `cowbell verify` and the web client use it. */
export function verifierFor(games: readonly AnyDefinition[] = []): Verifier {
  return new Verifier([contestDecider, duelDecider, pairsDecider, matchDecider(new Definitions(games))]);
}

export const verifier: Verifier = /* @__PURE__ */ verifierFor();

/** A match cannot be judged without its rules, so this is no verdict. */
export class MissingDefinition extends Unreadable {
  constructor(edition: string) {
    super(`It has a match of ${edition}, and cannot be checked without that definition.`);
  }
}

export interface VerifyReport extends GameReport {
  /** Only for a tournament, whose id is then the `gameId`. Null if the transcript is not valid. */
  readonly tournament?: TournamentSummary | null;
}

export function verifyAny(
  transcript: AnyTranscript,
  against: VerifyAgainst,
  using: Verifier = verifier,
): VerifyReport {
  const report =
    'games' in transcript
      ? verifyTournament(using, transcript, against)
      : verifyTranscript(using, transcript, against);
  if (report.unchecked !== undefined) throw new MissingDefinition(report.unchecked);
  return report;
}
