import type { SoloStart } from '../../games/domain/solo.js';
import type { Opening } from '../../games/domain/vault.js';
import type { Cell } from './board.js';

// These shapes are hashed and stored for good: a field's meaning never changes.

export interface PairsRules {
  readonly maxGuesses: number;
}

export type PairsOutcome = 'WON' | 'LOST' | 'ABANDONED';

export type PairsEvent =
  | { readonly type: 'PairsStarted'; readonly data: SoloStart<PairsRules> }
  | { readonly type: 'CellRevealed'; readonly data: Cell }
  | { readonly type: 'PairsEnded'; readonly data: Opening & { readonly outcome: PairsOutcome } };
