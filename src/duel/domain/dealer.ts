import { hintFor, type Hint } from '../../games/domain/hint.js';
import { allowedNumbers } from '../../games/domain/numbers.js';
import { SOLO_SEAT } from '../../games/domain/solo.js';
import { pick, type Opening, type Vault } from '../../games/domain/vault.js';
import { casualGuess, perfectGuess } from './computer.js';
import type { DuelRules } from './events.js';
import type { Duel } from './state.js';
import { drawSymmetry } from './symmetry.js';

/** All that a duel's rules may ask about what is hidden or random. */
export interface DuelDealer {
  /** Gives the computer its number, and returns the commitment to it. */
  deal(rules: DuelRules, preset: string | null): string;
  hint(guess: string): Hint;
  /** The computer's next guess. */
  guess(duel: Duel): string;
  open(): Opening;
}

export function duelDealer(vault: Vault): DuelDealer {
  const { draw } = vault.random;
  return {
    deal: ({ allowLeadingZero }, preset) =>
      vault.keep(SOLO_SEAT, preset ?? pick(allowedNumbers(allowLeadingZero), vault.drawFor(SOLO_SEAT))),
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
