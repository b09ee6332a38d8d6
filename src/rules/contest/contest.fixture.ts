import { expect } from '@jest/globals';
import { applyDeadlines } from '../deadlines.js';
import type { Role } from '../decider.js';
import { latest, record, type Game } from '../game.js';
import { accepted, Refusal } from '../refusal.js';
import { Vault } from '../vault.js';
import { contestDecider, type ContestGame } from './decider.js';
import { registerPlayers } from './seating.js';

export const IDLE_SECONDS = 3600;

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
export const wait = (ms) => ({ wait: ms });

export const event = (type, data = {}) => ({ type, data });
export const turnEnded = (status, data = {}) => event('TurnEnded', { status, ...data });
export const contestEnded = event('ContestEnded');

/** Ada and Grace, whose secrets are 5314 and 7092. */
export const TWO = { names: ['Ada', 'Grace'], secrets: ['5314', '7092'] };
export const SOLO = { secrets: ['5314'] };

/** Registers with chance that always takes the last choice, so a "random" secret is 9876. */
export function register(input) {
  let salts = 0;
  const vault = new Vault('CONTEST', [], { draw: (count) => count - 1, salt: () => `salt${++salts}` });
  return {
    vault,
    decision: registerPlayers({ names: ['Ada'], listed: true, ...input }, IDLE_SECONDS, vault),
  };
}

/** A contest on a clock that starts at 0. */
export class Scenario {
  readonly vault;
  readonly history: Game[];
  now = 0;

  constructor(input) {
    const { vault, decision } = register(input);
    this.vault = vault;
    this.history = record('game', accepted(decision), this.now);
  }

  get game() {
    return latest(this.history) as ContestGame;
  }

  /** Sends a command or lets time pass, and gives the new events or the refusal. */
  take(step) {
    const dealer = contestDecider.dealer(this.vault);
    const before = this.history.length;
    if ('wait' in step) {
      this.history.push(...applyDeadlines(this.game, dealer, (this.now += step.wait)));
    } else {
      const decision = contestDecider.decide(this.game.state, step, dealer, this.now);
      if (decision instanceof Refusal) return decision;
      this.history.push(...record(this.game, decision, this.now));
    }
    return this.history.slice(before).map((game) => game.event);
  }

  when(step) {
    const result = this.take(step);
    return {
      emits: (...events) => expect(result).toMatchObject(events),
      refuses: (code, why = /./) =>
        expect(result).toMatchObject({ code, message: expect.stringMatching(why) }),
    };
  }
}

export function given(input, ...steps) {
  const scenario = new Scenario(input);
  for (const step of steps.flat()) accepted(scenario.take(step));
  return scenario;
}
