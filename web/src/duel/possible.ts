import { cluesIn, fitting } from '../../../src/games/domain/candidates.js';
import { asCwp, hintFor } from '../../../src/games/domain/hint.js';
import { allowedNumbers } from '../../../src/games/domain/numbers.js';
import type { DuelFragment, DuelGuessFragment } from '../api/operations.generated.js';

/** The hints, as 1C1W2P, that one of the computer's guesses could get, given those of all the others. */
export function possibleHints(
  { rules }: DuelFragment,
  guesses: readonly DuelGuessFragment[],
  { round, guess }: DuelGuessFragment,
): ReadonlySet<string> {
  const others = cluesIn(guesses.filter((each) => each.round !== round));
  const numbers = fitting(allowedNumbers(rules.allowLeadingZero), others);
  return new Set(numbers.map((number) => asCwp(hintFor(number, guess))));
}
