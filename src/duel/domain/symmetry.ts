import { shuffle, type Draw } from '../../games/domain/vault.js';

/**
 * A relabelling of digits and a reordering of places. Done to both a secret and a guess, it keeps their hint.
 * It is sealed with a duel, so this is a stored format.
 */
export interface Symmetry {
  /** What each digit, from 0 to 9, becomes. */
  readonly digits: readonly number[];
  /** The place, from 0, that each place takes its digit from. */
  readonly places: readonly number[];
}

/** One of the symmetries that turn every allowed number into an allowed number, each as likely as any other. */
export function drawSymmetry(allowLeadingZero: boolean, draw: Draw): Symmetry {
  // Without leading zeros, 0 stays 0 and the first place stays first.
  const reorder = (count: number): number[] => {
    const items = Array.from({ length: count }, (_, index) => index);
    return allowLeadingZero ? shuffle(items, draw) : [0, ...shuffle(items.slice(1), draw)];
  };
  return { digits: reorder(10), places: reorder(4) };
}

export function disguise(number: string, { digits, places }: Symmetry): string {
  return places.map((place) => digits[Number(number[place])]).join('');
}
