import type { GoRules } from '../../games/domain/go.js';
import { HOST_SEAT } from '../../games/domain/seating.js';
import type { ContestCommand } from './decider.js';
import { scoreOf } from './ranking.js';
import { isPractice } from './seating.js';
import { turnAt, type Contest } from './state.js';

/** A contest for one by the usual rules, whose clock starts at once. */
export const contestGo: GoRules<Contest, ContestCommand> = {
  begin: ({ name, listed, turnSeconds, idleSeconds }) => [
    {
      type: 'RegisterPlayers',
      by: 'host',
      idleSeconds,
      options: { names: [name], listed, rules: { turnSeconds } },
    },
    { type: 'StartTurn', by: HOST_SEAT, seat: HOST_SEAT },
  ],
  close: { type: 'ForfeitTurn', by: 'host', seat: HOST_SEAT },
  score: (contest) => {
    const { status, attemptCount, elapsedMs } = scoreOf(turnAt(contest, HOST_SEAT));
    return { status, attemptCount, elapsedMs };
  },
  isOnTerms: ({ over, turns, secretSource, rules }, { game, turnSeconds }) =>
    game === undefined &&
    over &&
    turns.length === 1 &&
    secretSource === 'RANDOM' &&
    !isPractice(rules) &&
    (rules.turnSeconds ?? Infinity) <= turnSeconds,
};
