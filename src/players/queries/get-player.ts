import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import { PlayerRow } from '../projections/players.projection.js';
import type { PlayerView } from '../views.js';
import { visiblePlayers } from './visible-players.js';

export class GetPlayer extends Query<PlayerView | null> {
  constructor(
    readonly id: string,
    readonly viewerId: string | null,
  ) {
    super();
  }
}

@QueryHandler(GetPlayer)
export class GetPlayerHandler implements IQueryHandler<GetPlayer> {
  constructor(@InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>) {}

  async execute({ id, viewerId }: GetPlayer): Promise<PlayerView | null> {
    const playerId = readStreamId(id);
    return playerId === null ? null : ((await visiblePlayers(this.players, [playerId], viewerId))[0] ?? null);
  }
}
