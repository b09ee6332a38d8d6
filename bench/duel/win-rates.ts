import { casualGuess, perfectGuess } from '../../src/duel/domain/computer.js';
import { cluesOf, type Duel } from '../../src/duel/domain/state.js';
import { drawSymmetry } from '../../src/duel/domain/symmetry.js';
import { mostRevealing } from '../../src/games/domain/candidates.js';
import { SECRETS } from '../../src/games/domain/numbers.js';
import { pick, seededDraw, type Draw } from '../../src/games/domain/vault.js';
import type { DuelSide } from '../../src/schema.generated.js';
import { SimulatedDuel } from './simulated-duel.js';

/** A model of a person, for one duel. It is shown the duel with the sides swapped, so it can guess as a computer would. */
export type Opponent = (draw: Draw) => (swapped: Duel) => string;

const revealing = new Map<string, string>();

export const OPPONENTS: Readonly<Record<string, Opponent>> = {
  'any number that fits': (draw) => (swapped) => casualGuess(swapped, draw),
  'most entropy': () => (swapped) => {
    // It has no chance in it, so each position is worked out once.
    const position = JSON.stringify(swapped.computerGuesses);
    const guess = revealing.get(position) ?? mostRevealing(SECRETS, cluesOf(swapped));
    revealing.set(position, guess);
    return guess;
  },
  itself: (draw) => {
    const symmetry = drawSymmetry(false, draw);
    return (swapped) => perfectGuess(swapped, symmetry);
  },
};

/** The share of duels that the perfect computer wins, with both numbers drawn at random. */
export function winRate(opponent: Opponent, firstToGuess: DuelSide, duels: number, seed: string): number {
  const draw = seededDraw(seed);
  let won = 0;
  for (let played = 0; played < duels; played++) {
    const table = new SimulatedDuel({ level: 'PERFECT', firstToGuess, allowLeadingZero: false }, draw);
    const [number, guesser] = [pick(SECRETS, draw), opponent(draw)];
    while (!table.duel.over) {
      const { duel } = table;
      if (duel.awaiting === 'ANSWER') table.answerFor(number);
      else
        table.send({
          type: 'SubmitDuelGuess',
          guess: guesser({ ...duel, computerGuesses: duel.playerGuesses }),
        });
    }
    if (table.duel.winner === 'COMPUTER') won++;
  }
  return won / duels;
}
