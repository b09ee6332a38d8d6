import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { masked } from '../../src/pairs/domain/board.js';
import { anyPairsInput, anyReveals, BOARD, board, given } from '../../src/pairs/domain/pairs.fixture.js';
import { oneTo, outcome, tally } from '../kit/client.js';
import { wholePairs } from '../kit/plays.js';
import { withServer } from '../kit/site.js';
import { finishPairs } from '../kit/solver.js';

let server;
withServer((started) => (server = started));

describe('a whole game of pairs', () => {
  it('tells the player how each cell went', async () => {
    const [, ...replies] = (await wholePairs(server)).replies;
    expect(replies.map(({ pairs, message }) => [pairs.guessesLeft, message])).toEqual([
      [5, 'Row 0, column 1 holds 7. That one was free: you have 5 guesses to find a match.'],
      [4, 'Row 0, column 2 holds 22: no match. You have 4 guesses left.'],
      [3, 'Row 4, column 4 holds 25: no match. You have 3 guesses left.'],
      [2, 'Row 1, column 1 holds 22, and so does row 0, column 2. Congratulations, Ada, you win!'],
    ]);
  });

  it('keeps the board masked after the end, and publishes it as its secret', async () => {
    const { replies } = await wholePairs(server);
    expect(replies[0].pairs).toMatchObject({
      kind: 'PAIRS',
      board: Array(5).fill(Array(5).fill(-1)),
      match: null,
      secret: { value: null, salt: null },
    });
    expect(replies.at(-1).pairs).toMatchObject({
      outcome: 'WON',
      match: [replies[2].cell, replies[4].cell],
      revealed: replies.slice(1).map(({ cell }) => cell),
      secret: { value: '1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25' },
      board: board(`
        -1  7 22 -1 -1
        -1 22 -1 -1 -1
        -1 -1 -1 -1 -1
        -1 -1 -1 -1 -1
        -1 -1 -1 -1 25`),
    });
  });

  it('has typed events', async () => {
    const cell = { row: 0, column: 1, value: 7 };
    expect(await server.events((await wholePairs(server)).gameId)).toMatchObject([
      { __typename: 'PairsStarted', playerNames: ['Ada'], data: { secretSource: 'SEEDED' } },
      { __typename: 'CellRevealed', cell, data: cell },
      ...Array(3).fill({ __typename: 'CellRevealed' }),
      { __typename: 'PairsEnded', outcome: 'WON' },
    ]);
  });

  it('is lost on a preset board, with a word of sorry', async () => {
    const { player } = await server.startPairs({ board: BOARD, rules: { maxGuesses: 1 } });
    await server.reveal(player, 0, 0);
    expect(await server.reveal(player, 0, 1)).toMatchObject({
      message: 'Row 0, column 1 holds 2: no match. Sorry, Ada, you have no guesses left.',
      pairs: { outcome: 'LOST', match: null, secretSource: 'PRESET', secret: { value: BOARD.join() } },
    });
  });
});

it('lays out a random board unless it is told otherwise', async () => {
  const games = await Promise.all(oneTo(30).map(async () => finishPairs(server, await server.startPairs())));
  const boards = games.map(({ secret }) => secret.value);
  expect(new Set(boards).size).toBe(30);
  expect(new Set(boards.join().split(',').map(Number))).toEqual(new Set(oneTo(25)));
});

it('names what is wrong with a preset board', async () => {
  await expect(server.startPairs({ board: BOARD.with(1, [1, 2, 3, 4, 26]) })).rejects.toMatchObject({
    code: 'INVALID_ARGUMENT',
    message: 'board[1][4] must be from 1 to 25, not 26.',
  });
});

it('accepts, refuses and shows what the rules do, in any play', async () => {
  const outcomes = new Set();
  const property = fc.asyncProperty(anyPairsInput, anyReveals, async (input, reveals) => {
    const [{ gameId, player }, model] = [await server.startPairs(input), given(input)];
    for (const step of reveals) {
      const expected = model.game.state.over ? 'GAME_OVER' : (model.take(step).code ?? 'accepted');
      expect(await outcome(server.reveal(player, step.row, step.column))).toBe(expected);
      outcomes.add(expected);
    }
    const { version, state } = model.game;
    expect(await server.pairs(gameId)).toMatchObject({
      version,
      board: masked(state.revealed),
      outcome: state.outcome,
    });
  });
  await fc.assert(property, { seed: 11, numRuns: 15 });
  expect(outcomes).toEqual(new Set(['accepted', 'CELL_OUT_OF_RANGE', 'CELL_ALREADY_REVEALED', 'GAME_OVER']));
});

describe('reveals that come at once', () => {
  it('show six cells of twenty', async () => {
    const { player } = await server.startPairs({ board: BOARD });
    const reveals = oneTo(20).map((cell) => outcome(server.reveal(player, cell % 4, cell % 5)));
    expect(tally(await Promise.all(reveals))).toEqual({ accepted: 6, GAME_OVER: 14 });
  });

  it('are one under one commandId, and get the first cell and message for ever', async () => {
    const { player } = await server.startPairs({ board: BOARD });
    const send = () => server.reveal(player, 0, 0, { commandId: 'one' });
    const [first, ...others] = await Promise.all(oneTo(8).map(send));
    expect(others).toEqual(Array(7).fill(first));

    const { pairs } = await server.reveal(player, 4, 4);
    expect(await send()).toEqual({ ...first, pairs });
    expect(await outcome(server.reveal(player, 0, 1, { commandId: 'one' }))).toBe('COMMAND_ID_REUSED');
  });
});
