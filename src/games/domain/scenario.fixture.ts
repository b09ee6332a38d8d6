import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { latest, replay } from '../../event-sourcing/domain/stream.js';
import { UnitOfWork } from '../../event-sourcing/domain/unit-of-work.js';
import { accepted, Refusal } from '../../refusal.js';
import type { Game } from './game.js';
import { Vault, type Draw } from './vault.js';

export const IDLE_SECONDS = 3600;

export const wait = (ms) => ({ wait: ms });
export const event = (type, data = {}) => ({ type, data });

let games = 0;

/** A game on a clock that starts at 0. */
export class Scenario<G extends Game> {
  readonly history: G[] = [];
  now = 0;
  readonly vault: Vault;
  /** What came of creating it: its first events, or the refusal. */
  readonly decision;

  /** Its salts are salt(1), salt(2) and so on. Unless it is given a draw, chance takes the last choice. */
  constructor(
    private readonly decider,
    type,
    options,
    draw: Draw = (count) => count - 1,
    readonly gameId = `00000000-0000-4000-8000-${String(++games).padStart(12, '0')}`,
  ) {
    let salts = 0;
    this.vault = new Vault(decider.kind, { stored: [], added: {} }, { draw, salt: () => salt(++salts) });
    if (typeof options.seed === 'string') this.vault.useSeed(options.seed);
    const created = this.take({ type, options, idleSeconds: IDLE_SECONDS });
    this.decision = created instanceof Refusal ? created : created.map((each) => event(each.type, each.data));
  }

  get game() {
    return latest(this.history);
  }

  /** Sends a command or lets time pass, and gives the new events or the refusal. */
  take(step) {
    this.now += step.wait ?? 0;
    const log = { stream: this.history.at(-1), events: [], sealed: [] };
    const unit = new UnitOfWork(this.gameId, log, this.now, () => this.decider.dealer(this.vault));
    if ('wait' in step) unit.applyDeadlines();
    else {
      const outcome = unit.execute(this.decider, step);
      if (outcome instanceof Refusal) return outcome;
    }
    const added = unit.entries.map(({ stream }) => stream as G);
    this.history.push(...added);
    return added.map((game) => game.event);
  }

  /** Takes steps that must all be accepted. */
  after(...steps) {
    accepted(this.decision);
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

/** What holds for the log of a finished game of any kind. */
export function describeLogs(anyPlay, sample, lastType) {
  const always = (check) => fc.assert(fc.property(anyPlay, check), sample);

  describe('the log of any play', () => {
    it('folds to the same states from its public data alone', () => {
      always(({ history }) => {
        const log = JSON.parse(JSON.stringify(history.map(({ event }) => event)));
        expect(replay([latest(history).decider], log).map(({ state }) => state)).toEqual(
          history.map(({ state }) => state),
        );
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
