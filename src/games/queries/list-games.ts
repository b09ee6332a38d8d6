import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { MILLISECONDS, pageOf, pageSize, readCursor, type Page } from '../../api/page.js';
import { STREAM_ID } from '../../event-sourcing/domain/stream-id.js';
import { Refusal } from '../../refusal.js';
import type { QueryGamesArgs } from '../../schema.generated.js';
import type { Game } from '../domain/game.js';
import { readLeagueId } from '../domain/league.js';
import { readName } from '../domain/name.js';
import { GameRepository } from '../game-repository.js';
import { GameListProjection, type GamePlace } from '../projections/game-list.projection.js';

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
    return pageOf(games, args, ({ createdAt, streamId }) => [createdAt, streamId]);
  }

  /** Looks further for as long as games that cannot be read leave the page short. */
  private async find(search: (most: number) => Promise<string[]>, limit: number): Promise<Game[]> {
    for (let most = limit; ; most *= 2) {
      const gameIds = await search(most);
      const games = await this.games.many(gameIds);
      if (games.length >= limit || gameIds.length < most) return games;
    }
  }
}

function placeAt(cursor: string): GamePlace {
  const [createdAt, gameId = ''] = readCursor(cursor, [MILLISECONDS, STREAM_ID]);
  return { createdAt: new Date(Number(createdAt)), gameId };
}
