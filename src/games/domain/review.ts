import { expectedBits, fitting, mostRevealing, type Clue } from './candidates.js';
import { hintFor } from './hint.js';
import { allowedNumbers, anyFourDigits } from './numbers.js';

/** One person's search for a secret, once it is over. */
export interface Search {
  readonly secret: string;
  readonly guesses: readonly string[];
  readonly allowLeadingZero: boolean;
  readonly allowRepeatsInGuess: boolean;
}

export interface GuessReview {
  readonly number: number;
  readonly guess: string;
  readonly wasPossible: boolean;
  readonly candidatesBefore: number;
  readonly candidatesAfter: number;
  readonly expectedBits: number;
  readonly actualBits: number;
  readonly bestGuess: string;
  readonly bestExpectedBits: number;
}

/** What each guess could be expected to reveal, what it did reveal, and what would have been best. */
export function review({ secret, guesses, allowLeadingZero, allowRepeatsInGuess }: Search): GuessReview[] {
  const numbers = allowedNumbers(allowLeadingZero);
  const allowed = allowRepeatsInGuess ? anyFourDigits() : numbers;
  const clues: Clue[] = [];
  let left = numbers;
  let best: string | null = null;

  return guesses.map((guess, index) => {
    const before = left;
    const bestGuess = best ?? mostRevealing(numbers, clues, allowed);
    const clue = { guess, hint: hintFor(secret, guess) };
    clues.push(clue);
    left = fitting(before, [clue]);
    // A guess that rules nothing out leaves the best one as it was.
    best = left.length === before.length ? bestGuess : null;
    return {
      number: index + 1,
      guess,
      wasPossible: before.includes(guess),
      candidatesBefore: before.length,
      candidatesAfter: left.length,
      expectedBits: expectedBits(before, guess),
      actualBits: Math.log2(before.length / left.length),
      bestGuess,
      bestExpectedBits: expectedBits(before, bestGuess),
    };
  });
}
