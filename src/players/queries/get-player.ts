import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import { PlayerRow, PUBLIC_COLUMNS } from '../projections/players.projection.js';
import type { PlayerView } from '../views.js';

export class GetPlayer extends Query<PlayerView | null> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetPlayer)
export class GetPlayerHandler implements IQueryHandler<GetPlayer> {
  constructor(@InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>) {}

  async execute({ id }: GetPlayer): Promise<PlayerView | null> {
    const playerId = readStreamId(id);
    return playerId === null
      ? null
      : this.players.findOne({ select: PUBLIC_COLUMNS, where: { id: playerId } });
  }
}
