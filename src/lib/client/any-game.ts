import type * as api from './operations.generated.js';

export type Game = api.ContestFragment | api.DuelFragment | api.PairsFragment | api.MatchFragment;

/** Gives a match's fields their own names again. */
export function gameOf(game: api.GameFragment): Game {
  if (game.__typename !== 'Match') return game;
  const { matchSecret: secret, matchEnding: ending, ...rest } = game;
  return { secret, ending, ...rest };
}
