import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { applyDeadlines } from './deadlines.js';
import { latest, record, replay, type Game } from '../../event-sourcing/domain/stream.js';
import { accepted, Refusal } from '../../refusal.js';
import { Vault, type Draw } from './vault.js';

export const IDLE_SECONDS = 3600;

export const wait = (ms) => ({ wait: ms });
export const event = (type, data = {}) => ({ type, data });

/** A game on a clock that starts at 0. */
export class Scenario<G extends Game> {
  readonly history: Game[];
  now = 0;

  constructor(
    readonly vault,
    opening,
  ) {
    this.history = record('game', accepted(opening), this.now);
  }

  get game() {
    return latest(this.history) as G;
  }

  /** Sends a command or lets time pass, and gives the new events or the refusal. */
  take(step) {
    const { decider, state } = this.game;
    const dealer = decider.dealer(this.vault);
    const before = this.history.length;
    if ('wait' in step) {
      this.history.push(...applyDeadlines(this.game, dealer, (this.now += step.wait)));
    } else {
      const decision = decider.decide(state, step, dealer, this.now);
      if (decision instanceof Refusal) return decision;
      this.history.push(...record(this.game, decision, this.now));
    }
    return this.history.slice(before).map((game) => game.event);
  }

  /** Takes steps that must all be accepted. */
  after(...steps) {
    for (const step of steps.flat()) accepted(this.take(step));
    return this;
  }

  when(step) {
    return outcomeOf(this.take(step));
  }
}

export function outcomeOf(result) {
  return {
    emits: (...events) => expect(result).toMatchObject(events),
    refuses: (code, why = /./, details = {}) =>
      expect(result).toMatchObject({ code, message: expect.stringMatching(why), details }),
  };
}

export const salt = (nth) => `5a17${nth}`.padEnd(32, 'f');

/** A vault whose salts are salt(1), salt(2) and so on. Unless it is given a draw, chance takes the last choice. */
export function newVault(kind, draw: Draw = (count) => count - 1) {
  let salts = 0;
  return new Vault(kind, [], { draw, salt: () => salt(++salts) });
}

/** What holds for the log of a finished game of any kind. */
export function describeLogs(anyPlay, sample, lastType) {
  const always = (check) => fc.assert(fc.property(anyPlay, check), sample);

  describe('the log of any play', () => {
    it('folds to the same states from its public data alone', () => {
      always(({ history }) => {
        const log = JSON.parse(JSON.stringify(history.map(({ event }) => event)));
        expect(replay(log).map(({ state }) => state)).toEqual(history.map(({ state }) => state));
      });
    });

    it('is chained with no gap, never runs back in time, and ends once, last', () => {
      always(({ history }) => {
        history.forEach(({ event, updatedAt }, index) => {
          expect(event).toMatchObject({
            version: index + 1,
            previousHash: history[index - 1]?.headHash ?? null,
          });
          expect(updatedAt).toBeGreaterThanOrEqual(history[index - 1]?.updatedAt ?? 0);
          expect(event.type === lastType).toBe(index === history.length - 1);
        });
      });
    });
  });
}
