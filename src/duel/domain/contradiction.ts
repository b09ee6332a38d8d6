import { canFit } from '../../games/domain/candidates.js';
import { allowedNumbers } from '../../games/domain/numbers.js';
import { refuse, type Refusal } from '../../refusal.js';
import { cluesOf, mayCorrect, type Duel } from './state.js';

/** Refuses hints that no allowed number could give, and names the rounds that could be at fault. */
export function refuseContradiction(duel: Duel): Refusal | null {
  const clues = cluesOf(duel);
  const numbers = allowedNumbers(duel.rules.allowLeadingZero);
  if (canFit(numbers, clues)) return null;

  const suspectRounds = clues
    .filter((_, index) => canFit(numbers, clues.toSpliced(index, 1)))
    .map(({ round }) => round);
  const trouble = canFit(allowedNumbers(true), clues)
    ? 'Only a number with a leading zero fits these hints, and this duel does not allow one.'
    : 'No number fits all of these hints.';
  const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  const mend = mayCorrect(duel) ? ' An earlier hint can be corrected.' : '';
  const cure =
    suspectRounds.length > 0
      ? `Check your hint for round ${either.format(suspectRounds.map(String))}.${mend}`
      : 'At least two would be wrong: check them all, and correct them together.';
  return refuse('CONTRADICTORY_HINT', `${trouble} ${cure}`, { suspectRounds });
}
