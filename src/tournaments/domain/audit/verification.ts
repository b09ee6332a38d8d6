import type { StoredEvent } from '../../../event-sourcing/domain/event.js';
import { idOf } from '../../../event-sourcing/domain/log.js';
import { withFindings, type AuditReport } from '../../../games/domain/audit/finding.js';
import {
  verifyTranscript,
  type VerifyAgainst,
  type VerifyReport,
} from '../../../games/domain/audit/verification.js';
import type { Verifier } from '../../../games/domain/audit/verifier.js';
import { standingsOf } from '../standings.js';
import type { TournamentTranscript } from '../transcript.js';
import { rerun } from './rerun.js';
import { checkScoredGames } from './scored-games.js';
import type { TournamentSummary } from './summary.js';

/** Audits a tournament's own log as a game's is, with its signature, and then every game that it scored. */
export function verifyTournament(
  verifier: Verifier,
  transcript: TournamentTranscript,
  against: VerifyAgainst,
): VerifyReport & { readonly tournament: TournamentSummary | null } {
  const { tournament, findings } = rerun(transcript.events);
  const audit = (events: readonly StoredEvent[], receipts?: readonly string[]): AuditReport =>
    withFindings({ ...verifier.auditChain(events, receipts), complete: tournament?.over ?? false }, findings);
  const ofLog = verifyTranscript(
    { audit, wording: (events) => verifier.wording(events) },
    transcript,
    against,
  );
  // A log that breaks off says nothing of the games after that.
  if (!tournament || findings.length > 0) return { ...ofLog, tournament: null };

  const lacking = new Set<string>();
  const ofGames: Pick<Verifier, 'audit' | 'soundHistory'> = {
    audit: (...args) => {
      const ofGame = verifier.audit(...args);
      if (ofGame.unchecked !== undefined) lacking.add(ofGame.unchecked);
      return ofGame;
    },
    soundHistory: (...args) => verifier.soundHistory(...args),
  };
  const report = withFindings(
    ofLog,
    checkScoredGames(ofGames, idOf(transcript), tournament, transcript.games),
  );
  const summary = {
    name: tournament.name,
    scoredRounds: tournament.rounds.filter(({ status }) => status === 'SCORED').length,
    gameCount: transcript.games.length,
    standings: standingsOf(tournament),
  };
  // In a tournament of contests, a match is a fault whatever its rules.
  const unchecked = tournament.game !== undefined &&
    lacking.size > 0 && { unchecked: [...lacking].join(' and ') };
  return { ...report, ...unchecked, tournament: report.valid ? summary : null };
}
