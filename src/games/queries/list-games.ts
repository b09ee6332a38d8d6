import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Page } from '../../api/page.js';
import { Refusal } from '../../refusal.js';
import type { QueryGamesArgs } from '../../schema.generated.js';
import type { Game } from '../domain/game.js';
import { readLeagueId } from '../domain/league.js';
import { readName } from '../domain/name.js';
import { pageOfGames } from '../game-pages.js';
import { GameRepository } from '../game-repository.js';
import { GameListProjection } from '../projections/game-list.projection.js';

export class ListGames extends Query<Page<Game>> {
  constructor(readonly args: QueryGamesArgs) {
    super();
  }
}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    private readonly list: GameListProjection,
    private readonly games: GameRepository,
  ) {}

  execute({ args }: ListGames): Promise<Page<Game>> {
    const { league: typedLeague = null, playerName: typedName = null } = args.filter ?? {};
    const league = typedLeague === null ? null : readLeagueId(typedLeague);
    const playerName = typedName === null ? null : readName(typedName);
    return pageOfGames(this.games, args, async (after, limit) =>
      // No game has a player whose name would have been refused.
      playerName instanceof Refusal
        ? []
        : this.list.search({ ...args.filter, league, playerName }, after, limit),
    );
  }
}
