import { idOf } from '../../../event-sourcing/domain/log.js';
import {
  finding,
  firstDifference,
  plainly,
  quote,
  type AuditFinding,
} from '../../../games/domain/audit/finding.js';
import type { Verifier } from '../../../games/domain/audit/verifier.js';
import type { Edition } from '../../../games/domain/go.js';
import { receiptsIn, type Transcript } from '../../../games/domain/transcript.js';
import type { ScoredTurn } from '../events.js';
import { gameIdOf, scoredTurn } from '../game.js';
import { entrantAt, type Tournament } from '../state.js';

/** Holds each score to its game: the one for that entrant and round, played by the rules, and ending in the hash that was scored. */
export function checkScoredGames(
  verifier: Pick<Verifier, 'audit' | 'soundHistory'>,
  tournamentId: string,
  tournament: Tournament,
  games: readonly Transcript[],
): AuditFinding[] {
  // Of two with one id, the second stays unclaimed.
  const byId = new Map(games.toReversed().map((game) => [idOf(game), game]));
  const unclaimed = new Set(games);

  const findings = tournament.rounds.flatMap(({ number: round, rulesVersion, results }) =>
    results.flatMap((scored) => {
      const subject = `${plainly(entrantAt(tournament, scored.entrant).name)}'s game in round ${round}`;
      const gameId = gameIdOf({ partOf: tournamentId, round, entrant: scored.entrant });
      const game = byId.get(gameId);
      if (!game)
        return finding('CHAIN', null, `${subject} is missing.`, `a transcript of game ${gameId}`, 'none');
      unclaimed.delete(game);
      return checkGame(verifier, subject, game, scored, {
        game: tournament.game,
        rulesVersion,
        turnSeconds: tournament.turnSeconds,
      });
    }),
  );
  const summary = 'It holds a game that the tournament did not score.';
  return [
    ...findings,
    ...Array.from(unclaimed, (game) =>
      finding('CHAIN', null, summary, 'each scored game once', `game ${quote(idOf(game))}`),
    ),
  ];
}

function checkGame(
  verifier: Pick<Verifier, 'audit' | 'soundHistory'>,
  subject: string,
  transcript: Transcript,
  scored: ScoredTurn,
  terms: Edition & { readonly turnSeconds: number },
): AuditFinding[] {
  const report = verifier.audit(transcript.events, receiptsIn(transcript));
  // Their versions are the game's, and would be taken for the tournament's.
  if (!report.valid)
    return report.findings.map(({ check, summary, message }) => ({
      check,
      version: null,
      summary: `${subject}: ${summary}`,
      message: `${subject}: ${message}`,
    }));
  if (report.headHash !== scored.headHash)
    return [
      finding(
        'CHAIN',
        null,
        `${subject} is not the one that was scored.`,
        `its last hash to be ${scored.headHash}`,
        report.headHash,
      ),
    ];

  const game = verifier.soundHistory(transcript.events, report).at(-1);
  if (!game?.decider.go?.isOnTerms(game.state, terms)) {
    const kind = terms.game
      ? `match of ${plainly(terms.game)} for one, by the round's version`
      : 'contest for one, with a random secret, the usual rules';
    const expected = `a whole ${kind} and at most ${terms.turnSeconds} s`;
    return [
      finding(
        'RULES',
        null,
        `${subject} was not played on the tournament's terms.`,
        expected,
        'another game',
      ),
    ];
  }
  const difference = firstDifference(scoredTurn(game, scored.entrant), scored);
  if (!difference) return [];
  return [
    finding(
      'RULES',
      null,
      `${subject} has a false score.`,
      `${difference.path} to be ${quote(difference.expected)}`,
      quote(difference.found),
    ),
  ];
}
