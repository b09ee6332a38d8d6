import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { seatingOf } from '../../games/domain/seating.js';
import { GameRepository } from '../../games/game-repository.js';
import { PlayersProjection } from '../projections/players.projection.js';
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
    private readonly players: PlayersProjection,
  ) {}

  async execute({ gameId }: GetSeatedPlayers): Promise<(PlayerView | null)[] | null> {
    const game = (await this.games.history(gameId))?.at(-1);
    if (!game) return null;
    const { players: ids } = seatingOf(game);
    const players = ids ? await this.players.find(Object.values(ids)) : [];
    return game.state.playerNames.map(
      (_, index) => players.find(({ id }) => id === ids?.[index + 1]) ?? null,
    );
  }
}
