import { describe, expect, it } from '@jest/globals';
import { SECRETS } from '../../src/games/domain/numbers.js';
import { oneTo, outcome, tally } from '../kit/client.js';
import { wholeDuel } from '../kit/plays.js';
import { withServer } from '../kit/site.js';
import { expectOnTree, finishDuel, hintOn } from '../kit/solver.js';

let server;
withServer((started) => (server = started));

const PRESET = { computerSecret: '5314' };

describe('a whole duel', () => {
  it('tells the person what happened, and what to do next', async () => {
    const [{ duel: started }, ...replies] = (await wholeDuel(server)).replies;
    const [first, second] = replies.at(-1).duel.computerGuesses.map(({ guess }) => guess);
    expect(started).toMatchObject({
      kind: 'DUEL',
      awaiting: 'ANSWER',
      candidatesLeft: 4536,
      computerGuesses: [{ round: 1, guess: first, hint: null }],
      computerSecret: { value: null, salt: null },
    });
    expect(replies.map(({ duel }) => duel.awaiting)).toEqual(['GUESS', 'ANSWER', 'ANSWER', 'GUESS', null]);
    expect(replies.map(({ message }) => message)).toEqual([
      `You gave ${first} the hint +1 -2. 207 numbers still fit. What is your guess?`,
      `1234 gets +1 -2. The computer guesses ${second}. What is your hint?`,
      `Round 1 now has +1 -1. 660 numbers still fit. The computer guesses ${second}. What is your hint?`,
      `You gave ${second} the hint +0 -2. ${replies[3].duel.candidatesLeft} numbers still fit. What is your guess?`,
      'Congratulations, Ada! You found 5314 in 2 guesses, and win.',
    ]);
    expect(replies.at(-1).duel).toMatchObject({ status: 'FINISHED', winner: 'PLAYER', ending: 'FOUND' });
  });

  it('has typed events, each as of its own moment', async () => {
    const { gameId } = await wholeDuel(server);
    const events = await server.events(gameId);
    expect(events).toMatchObject([
      { __typename: 'DuelStarted', playerNames: ['Ada'] },
      { __typename: 'ComputerGuessed', duelGuess: { id: `${gameId}@2:computer:1`, hint: null } },
      { __typename: 'PlayerAnswered', duelGuess: { round: 1, hint: { cwp: '1C1W2P' } } },
      { __typename: 'PlayerGuessed', duelGuess: { id: `${gameId}@4:player:1`, guess: '1234' } },
      { __typename: 'ComputerGuessed', duelGuess: { round: 2 } },
      { __typename: 'HintsCorrected', computerGuesses: [{ hint: { plusMinus: '+1 -1' } }, { hint: null }] },
      { __typename: 'PlayerAnswered' },
      { __typename: 'PlayerGuessed' },
      { __typename: 'DuelEnded', winner: 'PLAYER' },
    ]);
    expect(events.slice(1).map(({ data }) => data)).toEqual([
      { round: 1, guess: expect.any(String) },
      { round: 1, hint: { correct: 1, misplaced: 2 } },
      { round: 1, guess: '1234', hint: { correct: 1, misplaced: 2 } },
      { round: 2, guess: expect.any(String) },
      { corrections: [{ round: 1, hint: { correct: 1, misplaced: 1 } }] },
      { round: 2, hint: { correct: 0, misplaced: 2 } },
      { round: 2, guess: '5314', hint: { correct: 4, misplaced: 0 } },
      { winner: 'PLAYER', ending: 'FOUND', secret: '5314', salt: expect.any(String) },
    ]);
  });
});

describe('the computer', () => {
  it('follows its tree from command to command, under a symmetry of each duel’s own', async () => {
    const numbers = oneTo(24).map((each) => SECRETS[each * 181]);
    const duels = await Promise.all(
      numbers.map(async (number) => finishDuel(server, await server.startDuel(PRESET), number, '1234')),
    );
    for (const [index, { computerGuesses, winner, candidatesLeft }] of duels.entries()) {
      expect([winner, candidatesLeft, computerGuesses.at(-1).guess]).toEqual(['COMPUTER', 1, numbers[index]]);
      expectOnTree(computerGuesses);
    }
    expect(new Set(duels.map(({ computerGuesses }) => computerGuesses[0].guess)).size).toBeGreaterThan(18);
  });

  it.each(['PERFECT', 'CASUAL'])('finds a number with a leading zero, going second, as %s', async (level) => {
    const rules = { level, firstToGuess: 'PLAYER', allowLeadingZero: true };
    const game = await server.startDuel({ seed: 'cowbell', rules });
    expect(game.duel).toMatchObject({ rules, awaiting: 'GUESS', computerGuesses: [], candidatesLeft: 5040 });
    const duel = await finishDuel(server, game, '0792', '0123');
    expect(duel).toMatchObject({ winner: 'COMPUTER', ending: 'FOUND', computerSecret: { value: '0483' } });
    expect(duel.playerGuesses).toHaveLength(duel.computerGuesses.length);
  });

  it('keeps a random number unless it is told otherwise, and publishes it when the person resigns', async () => {
    const replies = await Promise.all(
      oneTo(10).map(async () => server.resign((await server.startDuel()).player)),
    );
    for (const { duel, message } of replies) {
      expect(duel).toMatchObject({
        ranked: true,
        secretSource: 'RANDOM',
        winner: 'COMPUTER',
        ending: 'RESIGNED',
      });
      expect(message).toBe(
        `The computer wins: you gave up. Its own number was ${duel.computerSecret.value}.`,
      );
      expect(SECRETS).toContain(duel.computerSecret.value);
    }
    expect(new Set(replies.map(({ message }) => message)).size).toBeGreaterThan(5);
  });
});

it('refuses a contradiction with its suspects, and plays on once the slip is corrected', async () => {
  const game = await server.startDuel(PRESET);
  const { player } = game;
  // The person keeps the opening's digits in another order, and says by mistake that it has none of them.
  const opening = game.duel.computerGuesses[0].guess;
  const number = opening.slice(1) + opening[0];
  await server.answer(player, '0');
  const { duel } = await server.duelGuess(player, '1234');
  for (const ask of ['ask', 'askOverSocket']) {
    const mutation =
      'mutation ($input: AnswerDuelGuessInput!) { answerDuelGuess(input: $input) { message } }';
    await expect(
      server[ask](mutation, { input: { ...player, hint: hintOn(duel, number) } }),
    ).rejects.toMatchObject({
      code: 'CONTRADICTORY_HINT',
      details: { suspectRounds: [1, 2] },
    });
  }

  const corrected = await server.correct(player, [{ round: 1, hint: '-4' }]);
  const { computerGuesses, winner } = await finishDuel(server, { ...corrected, player }, number, '1234');
  expect([winner, computerGuesses.at(-1).guess]).toEqual(['COMPUTER', number]);
});

it('stores nothing for a refusal', async () => {
  const { gameId, player, duel } = await server.startDuel(PRESET);
  const refused = {
    NOT_YOUR_TURN: () => server.duelGuess(player, '1234'),
    INVALID_HINT: () => server.answer(player, '\u0000'),
    INVALID_ARGUMENT: () => server.correct(player, [{ round: 1, hint: '0' }]),
    INVALID_NAME: () => server.startDuel({ name: '' }),
  };
  for (const [code, send] of Object.entries(refused)) expect(await outcome(send())).toBe(code);
  expect(await server.duel(gameId)).toEqual(duel);
});

describe('commands that come at once', () => {
  it('take one of several answers, and ten of twelve corrections', async () => {
    const { player } = await server.startDuel();
    const answers = oneTo(6).map(() => outcome(server.answer(player, '+1')));
    expect(tally(await Promise.all(answers))).toEqual({ accepted: 1, NOT_YOUR_TURN: 5 });
    const corrections = oneTo(12).map(() => outcome(server.correct(player, [{ round: 1, hint: '-1' }])));
    expect(tally(await Promise.all(corrections))).toEqual({ accepted: 10, LIMIT_EXCEEDED: 2 });
  });

  it('are one move under one commandId, and get the first message for ever', async () => {
    const { gameId, player } = await server.startDuel({ ...PRESET, rules: { level: 'CASUAL' } });
    const moves = [
      () => server.answer(player, '+1 -1', { commandId: 'answer' }),
      () => server.duelGuess(player, '1234', { commandId: 'guess' }),
      () => server.correct(player, [{ round: 1, hint: '-2' }], { commandId: 'correct' }),
      () => server.resign(player, { commandId: 'resign' }),
    ];
    const messages: string[] = [];
    for (const move of moves) {
      const [first, ...others] = await Promise.all(oneTo(8).map(move));
      expect(others).toEqual(Array(7).fill(first));
      messages.push(first.message);
    }

    const duel = await server.duel(gameId);
    expect(duel.version).toBe(7);
    expect(await Promise.all(moves.map((move) => move()))).toEqual(
      messages.map((message) => ({ message, duel })),
    );
    const asRead = server.correct(player, [{ round: 1, hint: '+0 -2' }], { commandId: 'correct' });
    expect(await outcome(asRead)).toBe('COMMAND_ID_REUSED');
  });
});
