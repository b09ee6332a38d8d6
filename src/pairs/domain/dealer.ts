import { SOLO_SEAT } from '../../games/domain/solo.js';
import type { Opening, Vault } from '../../games/domain/vault.js';
import { asSecret, drawBoard, valueAt, type Board, type Place } from './board.js';

/** All that the rules of pairs may ask about what is hidden. */
export interface PairsDealer {
  /** Lays out the board, and returns the commitment to it. */
  deal(preset: Board | null): string;
  valueAt(place: Place): number;
  open(): Opening;
}

export function pairsDealer(vault: Vault): PairsDealer {
  return {
    deal: (preset) => vault.keep(SOLO_SEAT, asSecret(preset ?? drawBoard(vault.drawFor(SOLO_SEAT)))),
    valueAt: (place) => valueAt(vault.open(SOLO_SEAT).secret, place),
    open: () => vault.open(SOLO_SEAT),
  };
}
