import { defineGame } from 'cowbell/game';
import * as z from 'zod';

export default defineGame({
  name: 'number',
  version: 1,
  title: 'Find the number',
  seats: { min: 1, max: 4 },
  moves: { guess: z.object({ number: z.int().min(1).max(100) }) },
  deal: ({ random }) => random.int(100) + 1, // The secret.
  start: ({ seats }) => ({ guesses: Array(seats).fill(0), next: 1, winner: null }),
  toMove: ({ next }) => [next],
  decide(state, { data: { number } }, { seat, secret }) {
    const hint = number === secret ? 'right' : number < secret ? 'too low' : 'too high';
    return [{ type: 'Guessed', data: { seat, number, hint } }];
  },
  evolve: ({ guesses }, { data: { seat, hint } }) => ({
    guesses: guesses.with(seat - 1, guesses[seat - 1] + 1),
    next: (seat % guesses.length) + 1,
    winner: hint === 'right' ? seat : null,
  }),
  points: ({ guesses, winner }) =>
    winner && guesses.map((count, index) => (index + 1 === winner ? Math.max(11 - count, 1) : 0)),
  tell: ({ data }, names) => `${names[data.seat - 1]} guesses ${data.number}: ${data.hint}.`,
});
