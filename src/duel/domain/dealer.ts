import type { DuelRules } from '../../schema.generated.js';
import { hintFor, type Hint } from '../../games/domain/hint.js';
import { allowedNumbers } from '../../games/domain/numbers.js';
import { SOLO_SEAT } from '../../games/domain/solo.js';
import { pick, type Opening, type Vault } from '../../games/domain/vault.js';
import { casualGuess, perfectGuess } from './computer.js';
import type { Duel } from './state.js';
import { drawSymmetry } from './symmetry.js';

/** All that a duel's rules may ask about what is hidden or random. */
export interface DuelDealer {
  hint(guess: string): Hint;
  /** The computer's next guess. */
  guess(duel: Duel): string;
  open(): Opening;
}

/** Gives the computer its number, and returns the commitment to it. */
export function deal(vault: Vault, { allowLeadingZero }: DuelRules, preset: string | null): string {
  return vault.keep(SOLO_SEAT, preset ?? pick(allowedNumbers(allowLeadingZero), vault.drawFor(SOLO_SEAT)));
}

export function duelDealer(vault: Vault): DuelDealer {
  const { draw } = vault.chance;
  return {
    hint: (guess) => hintFor(vault.open(SOLO_SEAT).secret, guess),
    guess: (duel) => {
      const { level, allowLeadingZero } = duel.rules;
      if (level === 'CASUAL') return casualGuess(duel, draw);
      return perfectGuess(
        duel,
        vault.remember('symmetry', () => drawSymmetry(allowLeadingZero, draw)),
      );
    },
    open: () => vault.open(SOLO_SEAT),
  };
}
