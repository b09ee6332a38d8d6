import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import { PlayersProjection } from '../projections/players.projection.js';
import type { PlayerView } from '../views.js';

export class GetPlayer extends Query<PlayerView | null> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetPlayer)
export class GetPlayerHandler implements IQueryHandler<GetPlayer> {
  constructor(private readonly players: PlayersProjection) {}

  async execute({ id }: GetPlayer): Promise<PlayerView | null> {
    const playerId = readStreamId(id);
    return playerId === null ? null : ((await this.players.find([playerId]))[0] ?? null);
  }
}
