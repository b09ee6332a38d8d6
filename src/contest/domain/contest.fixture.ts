import type { Role } from '../../games/domain/game-decider.js';
import { event, Scenario } from '../../games/domain/scenario.fixture.js';
import { contestDecider, type ContestGame } from './decider.js';

export const start = (by: Role = 'host', seat = null as number | null) => ({ type: 'StartTurn', by, seat });
export const forfeit = (by: Role = 'host', seat = null as number | null) => ({
  type: 'ForfeitTurn',
  by,
  seat,
});
export const guess = (typed, by: Role = 'host', seat = null as number | null) => ({
  type: 'SubmitGuess',
  by,
  seat,
  guess: typed,
});
export const misses = (count, by: Role = 'host') => Array.from({ length: count }, () => guess('9876', by));
export const join = (name) => ({ type: 'JoinContest', by: 'invite', name });

export const turnEnded = (status, data = {}) => event('TurnEnded', { status, ...data });
export const contestEnded = event('ContestEnded');

/** Ada and Grace, whose secrets are 5314 and 7092. */
export const TWO = { names: ['Ada', 'Grace'], secrets: ['5314', '7092'] };
export const SOLO = { secrets: ['5314'] };

/** Registers with chance that always takes the last choice, so a "random" secret is 9876. */
export function register(input) {
  return new Scenario<ContestGame>(contestDecider, 'RegisterPlayers', {
    names: ['Ada'],
    listed: true,
    ...input,
  });
}

export const given = (input, ...steps) => register(input).after(...steps);
