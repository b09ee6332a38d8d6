import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { type Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import { seatingOf } from '../../games/domain/seating.js';
import { GameRepository } from '../../games/game-repository.js';
import { PlayerRow } from '../projections/players.projection.js';
import type { PlayerView } from '../views.js';
import { visiblePlayers } from './visible-players.js';

/** By seat. A player who has been deleted or hidden is a guest, like any other null. */
export class GetSeatedPlayers extends Query<(PlayerView | null)[] | null> {
  constructor(
    readonly gameId: string,
    readonly viewerId: string | null,
  ) {
    super();
  }
}

@QueryHandler(GetSeatedPlayers)
export class GetSeatedPlayersHandler implements IQueryHandler<GetSeatedPlayers> {
  constructor(
    private readonly games: GameRepository,
    @InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>,
  ) {}

  async execute({ gameId, viewerId }: GetSeatedPlayers): Promise<(PlayerView | null)[] | null> {
    const game = (await this.games.history(gameId))?.at(-1);
    if (!game) return null;
    const { players: ids } = seatingOf(game);
    const players = ids ? await visiblePlayers(this.players, Object.values(ids), viewerId) : [];
    return game.state.playerNames.map(
      (_, index) => players.find(({ id }) => id === ids?.[index + 1]) ?? null,
    );
  }
}
