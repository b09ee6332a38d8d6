import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GameListProjection, type GamePlace } from '../projections/game-list.projection.js';
import { GAME_ID } from '../../event-sourcing/domain/stream-id.js';
import type { Game } from '../../event-sourcing/domain/stream.js';
import { readLeagueId } from '../domain/league.js';
import { readName } from '../domain/name.js';
import { Refusal } from '../../refusal.js';
import type { QueryGamesArgs } from '../../schema.generated.js';
import { EventStore } from '../../event-sourcing/event-store.js';
import { MILLISECONDS, pageOf, pageSize, readCursor, type Page } from '../../api/page.js';

export class ListGames extends Query<Page<Game>> {
  constructor(readonly args: QueryGamesArgs) {
    super();
  }
}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    private readonly list: GameListProjection,
    private readonly store: EventStore,
  ) {}

  async execute({ args }: ListGames): Promise<Page<Game>> {
    const limit = pageSize(args.first) + 1;
    const after = args.after ? placeAt(args.after) : null;
    const { league: typedLeague = null, playerName: typedName = null } = args.filter ?? {};
    const league = typedLeague === null ? null : readLeagueId(typedLeague);
    const playerName = typedName === null ? null : readName(typedName);

    // No game has a player whose name would have been refused.
    const games =
      playerName instanceof Refusal
        ? []
        : await this.find(
            (most) => this.list.search({ ...args.filter, league, playerName }, after, most),
            limit,
          );
    return pageOf(games, args, ({ createdAt, gameId }) => [createdAt, gameId]);
  }

  /** Looks further for as long as games that cannot be read leave the page short. */
  private async find(search: (most: number) => Promise<string[]>, limit: number): Promise<Game[]> {
    for (let most = limit; ; most *= 2) {
      const gameIds = await search(most);
      const games = await this.store.games(gameIds);
      if (games.length >= limit || gameIds.length < most) return games;
    }
  }
}

function placeAt(cursor: string): GamePlace {
  const [createdAt, gameId = ''] = readCursor(cursor, [MILLISECONDS, GAME_ID]);
  return { createdAt: new Date(Number(createdAt)), gameId };
}
