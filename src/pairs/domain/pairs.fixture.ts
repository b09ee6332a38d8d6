import fc from 'fast-check';
import { IDLE_SECONDS, Scenario, wait } from '../../games/domain/scenario.fixture.js';
import { pairsDecider, type PairsGame } from './decider.js';

/** A board from five lines of five numbers. */
export const board = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/).map(Number));

/** Its pairs are the 1s, and the 7s. */
export const BOARD = board(`
   1  2  3  4  5
   6  7  8  9 10
  11 12 13 14 15
  16 17 18 19 20
   7 22 23 24  1`);

export const reveal = (row, column) => ({ type: 'RevealCell', row, column });

/** The first cells, row by row. */
export const firstCells = (count) =>
  Array.from({ length: count }, (_, cell) => reveal(Math.floor(cell / 5), cell % 5));

export function start(input, draw?) {
  const options = { name: 'Ada', listed: true, board: BOARD, ...input };
  return new Scenario<PairsGame>(pairsDecider, 'StartPairs', options, draw);
}

export const given = (input, ...steps) => start(input).after(...steps);

export const anyPairsInput = fc.record({
  board: fc.constant(null),
  seed: fc.nat().map(String),
  rules: fc.record({ maxGuesses: fc.integer({ min: 1, max: 8 }) }),
});

/** On the board or off it, shown or not: what the rules refuse must change nothing. */
export const anyReveals = fc.array(
  fc
    .tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: -1, max: 5 }))
    .map(([row, column]) => reveal(row, column)),
  { maxLength: 25, size: 'max' },
);

/** A game that was played at random, and abandoned if it had not ended. */
export const anyPairs = fc.tuple(anyPairsInput, anyReveals).map(([input, reveals]) => {
  const play = given(input);
  for (const step of reveals) if (!play.game.state.over) play.after(wait(700)).take(step);
  return play.after(wait(IDLE_SECONDS * 1000));
});
