import type { Hint } from './hint.js';
import { codeOf, countHints, HINT_CODES, hintCode, pack } from './packed.js';

/** A guess, and the hint that it got. */
export interface Clue {
  readonly guess: string;
  readonly hint: Hint;
}

/** Sums of logarithms that are equal on paper can differ in their last bits. */
export const ROUNDING = 1e-9;

/** Those of the guesses that got a hint. */
export function cluesIn<Guess extends { readonly guess: string; readonly hint: Hint | null }>(
  guesses: readonly Guess[],
): (Guess & Clue)[] {
  return guesses.filter((guess): guess is Guess & Clue => guess.hint !== null);
}

/** The numbers that would have given every one of these hints. */
export function fitting(numbers: readonly string[], clues: readonly Clue[]): readonly string[] {
  return clues.reduce((left, { guess, hint }) => {
    const [guessed, code] = [pack(guess), codeOf(hint)];
    return left.filter((number) => hintCode(pack(number), guessed) === code);
  }, numbers);
}

/** Whether any number would have. It stops at the first. */
export function canFit(numbers: readonly string[], clues: readonly Clue[]): boolean {
  const codes = clues.map(({ guess, hint }) => ({ guessed: pack(guess), code: codeOf(hint) }));
  return numbers.some((number) => {
    const secret = pack(number);
    return codes.every(({ guessed, code }) => hintCode(secret, guessed) === code);
  });
}

/** The entropy of the hint that a guess gets, when each candidate is as likely as any other. */
export function expectedBits(candidates: readonly string[], guess: string): number {
  return entropyOver(candidates)(guess);
}

/** The guess whose hint has the most entropy after these clues. Among equals, one that fits, and then the first. */
export function mostRevealing(
  numbers: readonly string[],
  clues: readonly Clue[],
  guesses: readonly string[] = numbers,
): string {
  const candidates = fitting(numbers, clues);
  const bitsOf = entropyOver(candidates);
  const all = Math.log2(candidates.length);
  let best = { guess: '', bits: -Infinity };
  for (const guess of unlike([...candidates, ...guesses], clues)) {
    const bits = bitsOf(guess);
    if (bits > best.bits + ROUNDING) best = { guess, bits };
    if (bits > all - ROUNDING) break;
  }
  return best.guess;
}

function entropyOver(candidates: readonly string[]): (guess: string) => number {
  const secrets = candidates.map(pack);
  const counts = new Int32Array(HINT_CODES);
  // The entropy of a hint is the sum, over the hints that can come, of a term that depends on their counts alone.
  const shares = Array.from({ length: secrets.length + 1 }, (_, count) => count / secrets.length);
  const terms = shares.map((share) => share && -share * Math.log2(share));
  return (guess) => {
    countHints(secrets, pack(guess), counts);
    return counts.reduce((sum, count) => sum + (terms[count] ?? 0), 0);
  };
}

/** The first of each group of guesses that differ only in digits that no clue has tried, and so reveal as much. */
function* unlike(guesses: readonly string[], clues: readonly Clue[]): Generator<string> {
  // Where a number cannot start with it, 0 is like no other digit.
  const tried = `0${clues.map(({ guess }) => guess).join('')}`;
  const shapes = new Set<number>();
  for (const guess of guesses) {
    // An untried digit is known only by where it first comes, which tells 5566 from 5678.
    let shape = 0;
    for (const digit of guess)
      shape = shape * 16 + (tried.includes(digit) ? +digit : 10 + guess.indexOf(digit));
    if (!shapes.has(shape)) yield guess;
    shapes.add(shape);
  }
}
