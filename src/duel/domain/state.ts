import { cluesIn, fitting, type Clue } from '../../games/domain/candidates.js';
import type { Hint } from '../../games/domain/hint.js';
import { allowedNumbers } from '../../games/domain/numbers.js';
import type { Search } from '../../games/domain/review.js';
import { soloState, type SoloStart, type SoloState } from '../../games/domain/solo.js';
import type { Answer, DuelEnding, DuelEvent, DuelRules, DuelSide, Guess } from './events.js';

// Each correction can prolong a duel, so without a limit its log would have none.
export const MOST_CORRECTIONS = 10;

/** The commitment and its opening are of the computer's number. The person's is never known. */
export interface Duel extends SoloState<DuelRules> {
  readonly awaiting: 'ANSWER' | 'GUESS' | null;
  readonly computerGuesses: readonly DuelGuess[];
  readonly playerGuesses: readonly DuelGuess[];
  /** How many times hints have been corrected. */
  readonly corrected: number;
  readonly winner: DuelSide | null;
  readonly ending: DuelEnding | null;
}

export interface DuelGuess extends Guess {
  /** Null while it awaits the person's answer. */
  readonly hint: Hint | null;
}

export function newDuel(start: SoloStart<DuelRules>): Duel {
  return {
    ...soloState(start),
    awaiting: start.rules.firstToGuess === 'COMPUTER' ? 'ANSWER' : 'GUESS',
    computerGuesses: [],
    playerGuesses: [],
    corrected: 0,
    winner: null,
    ending: null,
  };
}

export function evolve(duel: Duel | undefined, { type, data }: DuelEvent): Duel {
  if (type === 'DuelStarted') return newDuel(data);
  if (!duel) throw new Error(`A duel cannot open with ${type}.`);

  switch (type) {
    case 'ComputerGuessed':
      return { ...duel, computerGuesses: [...duel.computerGuesses, { ...data, hint: null }] };
    case 'PlayerAnswered':
      return { ...withAnswers(duel, [data]), awaiting: 'GUESS' };
    case 'PlayerGuessed':
      return { ...duel, playerGuesses: [...duel.playerGuesses, data], awaiting: 'ANSWER' };
    case 'HintsCorrected':
      return { ...withAnswers(duel, data.corrections), corrected: duel.corrected + 1, ranked: false };
    case 'DuelEnded': {
      const { winner, ending, secret, salt } = data;
      return { ...duel, winner, ending, opening: { secret, salt }, awaiting: null, over: true };
    }
  }
}

/** The duel with these hints given to the computer's guesses, in place of any that they had. */
export function withAnswers(duel: Duel, answers: readonly Answer[]): Duel {
  const computerGuesses = duel.computerGuesses.map((guess) => ({
    ...guess,
    hint: answers.find(({ round }) => round === guess.round)?.hint ?? guess.hint,
  }));
  return { ...duel, computerGuesses };
}

export function mayCorrect(duel: Duel): boolean {
  return duel.corrected < MOST_CORRECTIONS;
}

export function guessAt(guesses: readonly DuelGuess[], round: number): DuelGuess {
  const guess = guesses[round - 1];
  if (!guess) throw new Error(`The duel has no round ${round}.`);
  return guess;
}

/** The computer's latest guess: the one to answer, while an answer is awaited. */
export function latestGuess({ computerGuesses }: Duel): DuelGuess {
  return guessAt(computerGuesses, computerGuesses.length);
}

/** All that the computer knows: its guesses that have been answered. */
export function cluesOf(duel: Duel): (Guess & Clue)[] {
  return cluesIn(duel.computerGuesses);
}

/** The numbers that the person could be thinking of. */
export function candidatesOf(duel: Duel): readonly string[] {
  return fitting(allowedNumbers(duel.rules.allowLeadingZero), cluesOf(duel));
}

/** The person's search for the computer's number. */
export function searchOf({ opening, playerGuesses, rules: { allowLeadingZero } }: Duel): Search | null {
  const guesses = playerGuesses.map(({ guess }) => guess);
  return opening && { secret: opening.secret, guesses, allowLeadingZero, allowRepeatsInGuess: false };
}
