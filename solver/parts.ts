import { DIGITS } from '../src/games/domain/hint.js';
import { codeOf, hintCode, type Packed } from '../src/games/domain/packed.js';

export type Candidates = readonly Packed[];

/** The code of the hint that a candidate gives to itself, which is the highest. */
export const FOUND: number = codeOf({ correct: DIGITS, misplaced: 0 });

/** The candidates that a guess does not find, grouped by the hint that they give. */
export function split(set: Candidates, guess: Packed): Packed[][] {
  const byHint: (Packed[] | undefined)[] = [];
  for (const secret of set) if (secret !== guess) (byHint[hintCode(secret, guess)] ??= []).push(secret);
  return byHint.filter((part) => part !== undefined);
}
