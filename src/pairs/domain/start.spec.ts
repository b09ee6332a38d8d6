import { describe, expect, it } from '@jest/globals';
import { sha256 } from '../../event-sourcing/domain/sha256.js';
import { event, IDLE_SECONDS, outcomeOf, salt } from '../../games/domain/scenario.fixture.js';
import { BOARD, board, given, start } from './pairs.fixture.js';

const RANDOM = { board: null };
const secretOf = (input, draw?) => start({ ...RANDOM, ...input }, draw).vault.open(1).secret;

describe('starting a game of pairs', () => {
  it('commits to the board’s numbers, row by row, joined by commas', () => {
    expect(start({ name: ' Ada ' }).decision).toEqual([
      event('PairsStarted', {
        rulesVersion: 1,
        listed: true,
        ranked: false,
        secretSource: 'PRESET',
        idleSeconds: IDLE_SECONDS,
        rules: { maxGuesses: 5 },
        name: 'Ada',
        commitment: sha256(`${salt(1)}:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,7,22,23,24,1`),
      }),
    ]);
  });

  it('draws each cell by itself, from 1 to 25', () => {
    expect(secretOf({}, () => 0)).toBe(Array(25).fill(1).join());
    expect(secretOf({}, (count) => count - 1)).toBe(Array(25).fill(25).join());
  });

  it.each([
    [{ name: '' }, 'INVALID_NAME', /visible/],
    [{ rules: { maxGuesses: 0 } }, 'INVALID_ARGUMENT', /maxGuesses must be from 1 to 24, not 0/],
    [{ rules: { maxGuesses: 25 } }, 'INVALID_ARGUMENT', /maxGuesses/],
    [{ seed: 'cowbell' }, 'INVALID_ARGUMENT', /board or a seed, not both/],
    [{ ...RANDOM, seed: '' }, 'INVALID_ARGUMENT', /seed is blank/],
    [{ board: [] }, 'INVALID_ARGUMENT', /5 rows, not 0/],
    [{ board: [...BOARD, BOARD[0]] }, 'INVALID_ARGUMENT', /5 rows, not 6/],
    [{ board: BOARD.with(4, [1, 2, 3, 4]) }, 'INVALID_ARGUMENT', /board\[4\] must have 5 numbers, not 4/],
    [
      { board: BOARD.with(2, [1, 2, 3, 0, 5]) },
      'INVALID_ARGUMENT',
      /board\[2\]\[3\] must be from 1 to 25, not 0/,
    ],
    [{ board: BOARD.with(0, [26, 2, 3, 4, 5]) }, 'INVALID_ARGUMENT', /board\[0\]\[0\]/],
  ])('refuses case %#', (input, code, why) => outcomeOf(start(input).decision).refuses(code, why));

  it.each([
    [{}, true],
    [{ rules: { maxGuesses: 5 } }, true],
    [{ rules: { maxGuesses: 4 } }, false],
    [{ listed: false }, false],
    [{ seed: '0' }, false],
  ])('makes %j ranked: %s', (input, ranked) =>
    expect(given({ ...RANDOM, ...input }).game.state.ranked).toBe(ranked),
  );
});

it('lays out the same board from a seed in every release, whatever the name or the rules', () => {
  const pinned = board(`
     1  7 22  8  1
    25 22 11 16  4
     2 15 13 20 11
    12  1 11  4 17
     4 24 10 18 25`).join();
  expect(secretOf({ seed: 'cowbell' })).toBe(pinned);
  expect(secretOf({ seed: ' cowbell\n', name: 'Grace', rules: { maxGuesses: 9 } })).toBe(pinned);
});
