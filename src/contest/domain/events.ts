import type { Hint } from '../../games/domain/hint.js';
import type { Terms } from '../../games/domain/terms.js';
import type { Opening } from '../../games/domain/vault.js';

// These shapes are hashed and stored for good: a field's meaning never changes.

export interface ContestRules {
  readonly maxAttempts: number;
  readonly order: 'IN_TURN' | 'SIMULTANEOUS';
  readonly allowRepeatsInGuess: boolean;
  readonly turnSeconds: number | null;
  readonly checkMode: boolean;
}

export interface Player {
  readonly seat: number;
  readonly name: string;
  readonly commitment: string;
}

export interface Registration extends Terms {
  readonly rules: ContestRules;
  readonly league: string | null;
  readonly players: readonly Player[];
}

export interface Guess {
  readonly seat: number;
  readonly number: number;
  readonly guess: string;
  readonly hint: Hint | null;
}

export type Ending = 'SOLVED' | 'FAILED' | 'FORFEITED' | 'TIMED_OUT' | 'ABANDONED';

export interface TurnResult extends Opening {
  readonly seat: number;
  readonly status: Ending;
  readonly elapsedMs: number | null;
  /** Forfeited with the host's token. */
  readonly byHost: boolean;
}

export type ContestEvent =
  | { readonly type: 'PlayersRegistered'; readonly data: Registration }
  | { readonly type: 'PlayerJoined'; readonly data: Player }
  | { readonly type: 'TurnStarted'; readonly data: { readonly seat: number } }
  | { readonly type: 'GuessSubmitted'; readonly data: Guess }
  | { readonly type: 'TurnEnded'; readonly data: TurnResult }
  | { readonly type: 'ContestEnded'; readonly data: Record<string, never> };
