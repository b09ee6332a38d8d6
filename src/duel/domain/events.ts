import type { Hint } from '../../games/domain/hint.js';
import type { SoloStart } from '../../games/domain/solo.js';
import type { Opening } from '../../games/domain/vault.js';

// These shapes are hashed and stored for good: a field's meaning never changes.

export type DuelSide = 'COMPUTER' | 'PLAYER';
export type DuelEnding = 'FOUND' | 'RESIGNED' | 'ABANDONED';

export interface DuelRules {
  readonly level: 'CASUAL' | 'PERFECT';
  readonly firstToGuess: DuelSide;
  readonly allowLeadingZero: boolean;
}

export interface Guess {
  readonly round: number;
  readonly guess: string;
}

/** The person's hint for one of the computer's guesses. */
export interface Answer {
  readonly round: number;
  readonly hint: Hint;
}

export interface DuelResult extends Opening {
  readonly winner: DuelSide;
  readonly ending: DuelEnding;
}

export type DuelEvent =
  | { readonly type: 'DuelStarted'; readonly data: SoloStart<DuelRules> }
  | { readonly type: 'ComputerGuessed'; readonly data: Guess }
  | { readonly type: 'PlayerAnswered'; readonly data: Answer }
  | { readonly type: 'PlayerGuessed'; readonly data: Guess & { readonly hint: Hint } }
  | { readonly type: 'HintsCorrected'; readonly data: { readonly corrections: readonly Answer[] } }
  | { readonly type: 'DuelEnded'; readonly data: DuelResult };
