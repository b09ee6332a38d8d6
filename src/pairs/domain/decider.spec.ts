import { describe, expect, it } from '@jest/globals';
import { event, IDLE_SECONDS, salt, wait } from '../../games/domain/scenario.fixture.js';
import { masked } from './board.js';
import { BOARD, board, firstCells, given, reveal } from './pairs.fixture.js';
import { guessesLeft, matchOf } from './state.js';

const ended = (outcome) => event('PairsEnded', { outcome, secret: BOARD.join(), salt: salt(1) });

describe('revealing a cell', () => {
  it('is free the first time', () => {
    const pairs = given({ rules: { maxGuesses: 1 } });
    pairs.when(reveal(1, 3)).emits(event('CellRevealed', { row: 1, column: 3, value: 9 }));
    expect(guessesLeft(pairs.game.state)).toBe(1);
  });

  it('costs a guess after that, and a wrong guess stays shown', () => {
    const { state } = given({}, reveal(0, 0), reveal(1, 3), reveal(4, 0)).game;
    expect(guessesLeft(state)).toBe(3);
    expect(masked(state.revealed)).toEqual(
      board(`
         1 -1 -1 -1 -1
        -1 -1 -1  9 -1
        -1 -1 -1 -1 -1
        -1 -1 -1 -1 -1
         7 -1 -1 -1 -1`),
    );
  });

  it('wins by matching the free cell, and publishes the board', () => {
    given({}, reveal(0, 0))
      .when(reveal(4, 4))
      .emits(event('CellRevealed', { value: 1 }), ended('WON'));
  });

  it('wins by matching a wrong guess', () => {
    const { state } = given({}, reveal(0, 0), reveal(4, 0), reveal(2, 2), reveal(1, 1)).game;
    expect(matchOf(state)).toEqual([
      { row: 4, column: 0, value: 7 },
      { row: 1, column: 1, value: 7 },
    ]);
  });

  it('wins on the last guess too', () => {
    given({}, firstCells(5)).when(reveal(4, 4)).emits(event('CellRevealed'), ended('WON'));
  });

  it('loses on the fifth wrong guess', () => {
    const pairs = given({}, firstCells(5));
    pairs.when(reveal(1, 0)).emits(event('CellRevealed'), ended('LOST'));
    expect([guessesLeft(pairs.game.state), matchOf(pairs.game.state)]).toEqual([0, null]);
  });

  it('loses on the last cell of a board that holds no pair', () => {
    const input = { board: BOARD.with(4, [21, 22, 23, 24, 25]), rules: { maxGuesses: 24 } };
    given(input, firstCells(24))
      .when(reveal(4, 4))
      .emits(event('CellRevealed'), event('PairsEnded', { outcome: 'LOST' }));
  });
});

describe('a cell is refused', () => {
  it.each([
    [-1, 0],
    [0, -1],
    [5, 0],
    [0, 5],
    [0.5, 0],
  ])('at row %d, column %d', (row, column) => {
    given({})
      .when(reveal(row, column))
      .refuses('CELL_OUT_OF_RANGE', /from 0 to 4/);
  });

  it('if it is shown, so it cannot match itself', () => {
    const pairs = given({}, reveal(0, 0), reveal(2, 3));
    pairs.when(reveal(0, 0)).refuses('CELL_ALREADY_REVEALED');
    pairs.when(reveal(2, 3)).refuses('CELL_ALREADY_REVEALED', /Row 2, column 3/);
    pairs.when(reveal(3, 2)).emits(event('CellRevealed'));
  });
});

it('abandons a game that stands idle, and publishes its board', () => {
  const pairs = given({}, reveal(0, 0));
  pairs.when(wait(IDLE_SECONDS * 1000 - 1)).emits();
  pairs.when(wait(1)).emits(ended('ABANDONED'));
});
