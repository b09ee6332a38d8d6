import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Repository } from 'typeorm';
import type { Page } from '../../api/page.js';
import { InjectRepository } from '../../database/repositories.js';
import type { Game } from '../../games/domain/game.js';
import { pageOfGames } from '../../games/game-pages.js';
import { GameRepository } from '../../games/game-repository.js';
import type { MeGamesArgs } from '../../schema.generated.js';
import { PlayerSeatRow } from '../projections/player-seats.projection.js';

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
    @InjectRepository(PlayerSeatRow) private readonly seats: Repository<PlayerSeatRow>,
    private readonly games: GameRepository,
  ) {}

  execute({ playerId, args }: ListPlayerGames): Promise<Page<Game>> {
    const where = args.status ? { playerId, status: args.status } : { playerId };
    return pageOfGames(this.games, args, this.seats.createQueryBuilder('listed').where(where));
  }
}
