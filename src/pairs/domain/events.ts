import type { Cell, PairsOutcome, PairsRules } from '../../schema.generated.js';
import type { SoloStart } from '../../games/domain/solo.js';
import type { Opening } from '../../games/domain/vault.js';

// These shapes are hashed and stored for good: a field's meaning never changes.

export type PairsEvent =
  | { readonly type: 'PairsStarted'; readonly data: SoloStart<PairsRules> }
  | { readonly type: 'CellRevealed'; readonly data: Cell }
  | { readonly type: 'PairsEnded'; readonly data: Opening & { readonly outcome: PairsOutcome } };
