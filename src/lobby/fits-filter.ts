import { statusOf, type Game } from '../games/domain/game.js';
import { readLeagueId } from '../games/domain/league.js';
import { foldCase, readName } from '../games/domain/name.js';
import { Refusal } from '../refusal.js';
import type { GameFilter } from '../schema.generated.js';

/** Tests a game as the query `games` would. */
export function fitsFilter(filter: GameFilter): (game: Game) => boolean {
  const { kind, status, createdAfter, createdBefore } = filter;
  const definition = filter.game?.trim().toLowerCase();
  const league = typeof filter.league === 'string' ? readLeagueId(filter.league) : undefined;
  const name = typeof filter.playerName === 'string' ? readName(filter.playerName) : undefined;
  if (name instanceof Refusal) return () => false;
  const folded = name && foldCase(name);

  return (game) =>
    (!kind || game.decider.kind === kind) &&
    (!status || statusOf(game) === status) &&
    (definition === undefined || game.state.game === definition) &&
    (league === undefined || game.state.league === league) &&
    (folded === undefined || game.state.playerNames.some((each) => foldCase(each) === folded)) &&
    (!createdAfter || game.createdAt > createdAfter.getTime()) &&
    (!createdBefore || game.createdAt < createdBefore.getTime());
}
