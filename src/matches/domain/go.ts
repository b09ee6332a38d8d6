import type { GoRules, GoStatus } from '../../games/domain/go.js';
import type { MatchCommand } from './decide.js';
import type { Match } from './state.js';

/** A match for one. It waits for its player to start it, since only their entropy makes the draw fair. */
export const matchGo: GoRules<Match, MatchCommand> = {
  begin: ({ game = '', idleSeconds, ...options }) => [
    { type: 'CreateMatch', by: 'host', idleSeconds, options: { game, ...options } },
  ],
  close: { type: 'CloseMatch', by: 'host' },
  score: (match) => ({
    status: statusOf(match),
    attemptCount: match.moveCount,
    elapsedMs: match.elapsedMs,
    points: match.end?.points[0] ?? 0,
  }),
  isOnTerms: (match, { game, rulesVersion, turnSeconds }) =>
    match.game === game &&
    match.rulesVersion === rulesVersion &&
    match.over &&
    match.playerNames.length === 1 &&
    (match.turnSeconds ?? Infinity) <= turnSeconds,
};

function statusOf({ started, end }: Match): GoStatus {
  if (!end) return started ? 'PLAYING' : 'WAITING';
  if (end.ending === 'PLAYED') return end.points[0] ? 'SOLVED' : 'FAILED';
  return end.ending === 'RESIGNED' ? 'FORFEITED' : end.ending;
}
