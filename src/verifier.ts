import { contestDecider } from './contest/domain/decider.js';
import { duelDecider } from './duel/domain/decider.js';
import {
  verifyTranscript,
  type VerifyAgainst,
  type VerifyReport as GameReport,
} from './games/domain/audit/verification.js';
import { Verifier } from './games/domain/audit/verifier.js';
import { pairsDecider } from './pairs/domain/decider.js';
import type { TournamentSummary } from './tournaments/domain/audit/summary.js';
import { verifyTournament } from './tournaments/domain/audit/verification.js';
import type { AnyTranscript } from './tournaments/domain/transcript.js';

/** Audits transcripts without a server, so it names the games itself. `cowbell verify` and the web client use it. */
export const verifier: Verifier = new Verifier([contestDecider, duelDecider, pairsDecider]);

export interface VerifyReport extends GameReport {
  /** Only for a tournament, whose id is then the `gameId`. Null if the transcript is not valid. */
  readonly tournament?: TournamentSummary | null;
}

export function verifyAny(transcript: AnyTranscript, against: VerifyAgainst): VerifyReport {
  return 'games' in transcript
    ? verifyTournament(verifier, transcript, against)
    : verifyTranscript(verifier, transcript, against);
}
