import { expect } from '@jest/globals';
import { branchOf } from '../../src/duel/domain/tree.js';
import tree from '../../src/duel/domain/trees/4536.json' with { type: 'json' };
import { fitting } from '../../src/games/domain/candidates.js';
import { asPlusMinus, hintFor } from '../../src/games/domain/hint.js';
import { SECRETS } from '../../src/games/domain/numbers.js';

/** Plays a whole turn on a secret that nobody knows. */
export async function solve(server, player) {
  return finishTurn(server, player, (await server.start(player)).turn);
}

/** Guessing the first number that fits never needs more than nine attempts. */
export async function finishTurn(server, player, started) {
  let turn = started;
  while (turn.status === 'PLAYING')
    ({ turn } = await server.guess(player, fitting(SECRETS, turn.attempts)[0]));
  return turn;
}

/** The true hint for the computer's latest guess. */
export function hintOn({ computerGuesses }, number) {
  return asPlusMinus(hintFor(number, computerGuesses.at(-1).guess));
}

/** Plays a duel to its end, for a person with this number. Unless told otherwise, they guess the first that fits. */
export async function finishDuel(server, { duel: first, player }, number, guess?) {
  let duel = first;
  while (duel.awaiting) {
    ({ duel } = await (duel.awaiting === 'ANSWER'
      ? server.answer(player, hintOn(duel, number))
      : server.duelGuess(player, guess ?? fitting(SECRETS, duel.playerGuesses)[0])));
  }
  return duel;
}

/** Checks a finished duel against the optimal tree. Its symmetry is unknown, but keeps the hint between any two guesses. */
export function expectOnTree(computerGuesses) {
  const hints = computerGuesses.map(({ hint }) => hint);
  const planned = hints.map((_, round) => tree[branchOf(hints.slice(0, round))]);
  const between = (guesses) => guesses.map((one) => guesses.map((other) => hintFor(one, other)));
  expect(between(computerGuesses.map(({ guess }) => guess))).toEqual(between(planned));
}

/** Reveals a board's cells, row by row, until its game ends. */
export async function finishPairs(server, { player }) {
  for (let cell = 0; ; cell++) {
    const { pairs } = await server.reveal(player, Math.floor(cell / 5), cell % 5);
    if (pairs.outcome) return pairs;
  }
}
