import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { In, type Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import { seatingOf } from '../../games/domain/seating.js';
import { GameRepository } from '../../games/game-repository.js';
import { PlayerRow, PUBLIC_COLUMNS } from '../projections/players.projection.js';
import type { PlayerView } from '../views.js';

/** By seat. A player who has been deleted is a guest, like any other null. */
export class GetSeatedPlayers extends Query<(PlayerView | null)[] | null> {
  constructor(readonly gameId: string) {
    super();
  }
}

@QueryHandler(GetSeatedPlayers)
export class GetSeatedPlayersHandler implements IQueryHandler<GetSeatedPlayers> {
  constructor(
    private readonly games: GameRepository,
    @InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>,
  ) {}

  async execute({ gameId }: GetSeatedPlayers): Promise<(PlayerView | null)[] | null> {
    const game = (await this.games.history(gameId))?.at(-1);
    if (!game) return null;
    const { players: ids } = seatingOf(game);
    const players = ids
      ? await this.players.find({ select: PUBLIC_COLUMNS, where: { id: In(Object.values(ids)) } })
      : [];
    return game.state.playerNames.map(
      (_, index) => players.find(({ id }) => id === ids?.[index + 1]) ?? null,
    );
  }
}
