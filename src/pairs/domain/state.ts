import { soloState, type SoloState } from '../../games/domain/solo.js';
import type { Cell } from './board.js';
import type { PairsEvent, PairsOutcome, PairsRules } from './events.js';

export interface Pairs extends SoloState<PairsRules> {
  /** In the order they were revealed. */
  readonly revealed: readonly Cell[];
  readonly outcome: PairsOutcome | null;
}

export function evolve(pairs: Pairs | undefined, { type, data }: PairsEvent): Pairs {
  if (type === 'PairsStarted') return { ...soloState(data), revealed: [], outcome: null };
  if (!pairs) throw new Error(`A game of pairs cannot open with ${type}.`);

  switch (type) {
    case 'CellRevealed':
      return { ...pairs, revealed: [...pairs.revealed, data] };
    case 'PairsEnded': {
      const { outcome, secret, salt } = data;
      return { ...pairs, outcome, opening: { secret, salt }, over: true };
    }
  }
}

/** The first cell is free. */
export function guessesMade({ revealed }: Pairs): number {
  return Math.max(0, revealed.length - 1);
}

export function guessesLeft(pairs: Pairs): number {
  return pairs.rules.maxGuesses - guessesMade(pairs);
}

/** The two cells that won the game, the earlier first. */
export function matchOf({ revealed, outcome }: Pairs): Cell[] | null {
  return outcome === 'WON' ? revealed.filter(({ value }) => value === revealed.at(-1)?.value) : null;
}
