import type { GameDecider, Sent } from './game-decider.js';
import type { Game } from './game.js';

// A go is a game for one player that the server arranges: a daily, or an entrant's part in a round.

export type GoStatus = 'WAITING' | 'PLAYING' | 'SOLVED' | 'FAILED' | 'FORFEITED' | 'TIMED_OUT' | 'ABANDONED';

/** A definition, in one version. Both are absent for the contest. */
export interface Edition {
  readonly game?: string | undefined;
  readonly rulesVersion?: number | undefined;
}

export interface GoTerms extends Edition {
  readonly name: string;
  readonly listed: boolean;
  readonly turnSeconds: number | null;
  readonly idleSeconds: number;
}

export interface GoScore {
  readonly status: GoStatus;
  readonly attemptCount: number;
  /** Null until it ends. */
  readonly elapsedMs: number | null;
  /** Only for a match. A contest's follow from its attempts. */
  readonly points?: number | null;
}

/** All that the daily and tournaments ask of a kind of game. */
export interface GoRules<State, Command> {
  /** The commands that create it, and make it ready for its player. */
  begin(terms: GoTerms): Sent<Command>[];
  /** Ends it with no points, as its round has closed. */
  readonly close: Sent<Command>;
  score(state: State): GoScore;
  /** For an audit: whether it is a whole game for one, on these terms. */
  isOnTerms(state: State, terms: Edition & { readonly turnSeconds: number }): boolean;
}

export function goRulesOf({ go, kind }: GameDecider): NonNullable<GameDecider['go']> {
  if (!go) throw new Error(`A ${kind} cannot be a daily or a round.`);
  return go;
}

export function scoreOfGo({ decider, state }: Game): GoScore {
  return goRulesOf(decider).score(state);
}
