import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { describeLogs } from '../../games/domain/scenario.fixture.js';
import { commitmentTo } from '../../games/domain/vault.js';
import { masked } from './board.js';
import { anyPairs, firstCells, given } from './pairs.fixture.js';
import { guessesLeft } from './state.js';

const SAMPLE = { seed: 9, numRuns: 150 };
const always = (check) => fc.assert(fc.property(anyPairs, check), SAMPLE);

describeLogs(anyPairs, SAMPLE, 'PairsEnded');

describe('in any game of pairs', () => {
  it('every outcome does come up', () => {
    const outcomes = fc.sample(anyPairs, SAMPLE).map(({ game }) => game.state.outcome);
    expect(new Set(outcomes)).toEqual(new Set(['WON', 'LOST', 'ABANDONED']));
  });

  it('the published board matches its commitment, and every cell that was shown', () => {
    always(({ game: { state } }) => {
      const published = state.opening.secret.split(',').map(Number);
      const shown = masked(state.revealed).flat();
      expect(commitmentTo(state.opening)).toBe(state.commitment);
      expect(shown.filter((value, cell) => value === published[cell])).toHaveLength(state.revealed.length);
      expect(shown.filter((value) => value === -1)).toHaveLength(25 - state.revealed.length);
    });
  });

  it('the first repeated number wins, and running out of guesses without one loses', () => {
    always(({ game: { state } }) => {
      const values = state.revealed.map(({ value }) => value);
      const repeat = values.findIndex((value, index) => values.indexOf(value) < index);
      expect(repeat).toBe(state.outcome === 'WON' ? values.length - 1 : -1);
      expect(guessesLeft(state)).toBeGreaterThanOrEqual(0);
      expect(state.outcome === 'LOST').toBe(repeat === -1 && guessesLeft(state) === 0);
    });
  });

  it('neither the board nor its salt is public before the end', () => {
    always(({ history, game }) => {
      const shown = history.map(({ event, state }) => JSON.stringify([event, state]));
      for (const hidden of [game.state.opening.secret, game.state.opening.salt]) {
        expect(shown.findIndex((text) => text.includes(hidden))).toBe(history.length - 1);
      }
    });
  });
});

it('lets about 47.8% of games be won with five guesses', () => {
  const outcomes = Array.from({ length: 1000 }, (_, seed) => {
    const play = given({ board: null, seed: `${seed}` });
    for (const step of firstCells(6)) if (!play.game.state.over) play.take(step);
    return play.game.state.outcome;
  });
  // Within three standard errors.
  expect(Math.abs(outcomes.filter((outcome) => outcome === 'WON').length - 478)).toBeLessThan(48);
});
