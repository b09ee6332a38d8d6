import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { hintFor } from '../../games/domain/hint.js';
import { describeLogs } from '../../games/domain/scenario.fixture.js';
import { commitmentTo } from '../../games/domain/vault.js';
import { anyPlay } from './plays.fixture.js';

const SAMPLE = { seed: 3, numRuns: 150 };
const always = (check) => fc.assert(fc.property(anyPlay, check), SAMPLE);

describeLogs(anyPlay, SAMPLE, 'ContestEnded');

describe('in any play', () => {
  it('every way for a turn to end does come up', () => {
    const endings = fc
      .sample(anyPlay, SAMPLE)
      .flatMap(({ game }) => game.state.turns.map(({ status }) => status));
    expect(new Set(endings)).toEqual(new Set(['SOLVED', 'FAILED', 'FORFEITED', 'TIMED_OUT', 'ABANDONED']));
  });

  it('each secret matches its commitment and every hint that was given on it', () => {
    always(({ game: { state } }) => {
      for (const { opening, commitment, attempts, status } of state.turns) {
        expect(commitmentTo(opening)).toBe(commitment);
        expect(attempts.length).toBeLessThanOrEqual(state.rules.maxAttempts);
        expect(status === 'SOLVED').toBe(attempts.at(-1)?.guess === opening.secret);
        for (const { number, guess, hint } of attempts) {
          const withheld = number === state.rules.maxAttempts && guess !== opening.secret;
          expect(hint).toEqual(withheld ? null : hintFor(opening.secret, guess));
        }
      }
    });
  });

  it('no salt is public before its turn has ended', () => {
    always(({ history, game }) => {
      for (const { seat, opening } of game.state.turns) {
        const first = history.find((each) => JSON.stringify([each.event, each.state]).includes(opening.salt));
        expect(first.event).toMatchObject({ type: 'TurnEnded', data: { seat } });
      }
    });
  });

  it('one clock at most runs in a contest played in turn', () => {
    always(({ history }) => {
      for (const { state } of history) {
        const running = state.turns.filter(({ status }) => status === 'PLAYING');
        expect(running.length).toBeLessThanOrEqual(state.rules.order === 'IN_TURN' ? 1 : 5);
      }
    });
  });
});
