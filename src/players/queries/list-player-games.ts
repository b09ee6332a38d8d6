import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Page } from '../../api/page.js';
import type { Game } from '../../games/domain/game.js';
import { pageOfGames } from '../../games/game-pages.js';
import { GameRepository } from '../../games/game-repository.js';
import type { MeGamesArgs } from '../../schema.generated.js';
import { PlayerSeatsProjection } from '../projections/player-seats.projection.js';

export class ListPlayerGames extends Query<Page<Game>> {
  constructor(
    readonly playerId: string,
    readonly args: MeGamesArgs,
  ) {
    super();
  }
}

@QueryHandler(ListPlayerGames)
export class ListPlayerGamesHandler implements IQueryHandler<ListPlayerGames> {
  constructor(
    private readonly seats: PlayerSeatsProjection,
    private readonly games: GameRepository,
  ) {}

  execute({ playerId, args }: ListPlayerGames): Promise<Page<Game>> {
    return pageOfGames(this.games, args, (after, limit) =>
      this.seats.search(playerId, args.status ?? null, after, limit),
    );
  }
}
