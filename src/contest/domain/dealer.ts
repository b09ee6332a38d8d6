import { hintFor, type Hint } from '../../games/domain/hint.js';
import { SECRETS } from '../../games/domain/numbers.js';
import { pick, type Opening, type Vault } from '../../games/domain/vault.js';

/** All that a contest's rules may ask about what is hidden. */
export interface ContestDealer {
  /** Gives a seat its secret, and returns the commitment to it. */
  deal(seat: number, preset?: string): string;
  hint(seat: number, guess: string): Hint;
  open(seat: number): Opening;
}

export function contestDealer(vault: Vault): ContestDealer {
  return {
    deal: (seat, preset) => vault.keep(seat, preset ?? pick(SECRETS, vault.drawFor(seat))),
    hint: (seat, guess) => hintFor(vault.open(seat).secret, guess),
    open: (seat) => vault.open(seat),
  };
}
