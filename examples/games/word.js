import { defineGame } from 'cowbell/game';
import * as z from 'zod';
import { WORDS } from './words.js';

const TRIES = 6;
const SQUARES = { right: '🟩', elsewhere: '🟨', absent: '⬜' };

/** Each letter of the word accounts for at most one letter of the guess, and those in the right place come first. */
function marksFor(guess, word) {
  const unmatched = [...word].filter((letter, place) => letter !== guess[place]);
  return [...guess].map((letter, place) => {
    if (letter === word[place]) return 'right';
    if (!unmatched.includes(letter)) return 'absent';
    unmatched.splice(unmatched.indexOf(letter), 1);
    return 'elsewhere';
  });
}

export default defineGame({
  name: 'word',
  version: 1,
  title: 'Five letters',
  description:
    'Find the word in six tries. Green is the right letter in the right place, and yellow is elsewhere.',
  seats: { min: 1, max: 1 },
  moves: {
    guess: z.object({
      word: z
        .string()
        .trim()
        .toLowerCase()
        .regex(/^[a-z]{5}$/, 'Type five letters.'),
    }),
  },

  deal: ({ random }) => random.pick(WORDS),

  start: () => ({ tried: [], triesLeft: TRIES, solved: false }),

  decide(state, { data: { word } }, { secret }) {
    if (state.tried.includes(word)) return { refused: `You have tried ${word} already.` };
    return [{ type: 'Guessed', data: { word, marks: marksFor(word, secret) } }];
  },

  evolve: (state, { data: { word, marks } }) => ({
    tried: [...state.tried, word],
    triesLeft: state.triesLeft - 1,
    solved: marks.every((mark) => mark === 'right'),
  }),

  points: ({ solved, triesLeft }) => (solved ? [triesLeft + 1] : triesLeft === 0 ? [0] : null),

  tell: ({ data: { word, marks } }) => `${marks.map((mark) => SQUARES[mark]).join('')} ${word.toUpperCase()}`,
});
