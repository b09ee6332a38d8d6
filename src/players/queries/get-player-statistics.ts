import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { IsNull, Not, type Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import { Tallies, tally } from '../../games/queries/get-statistics.js';
import { PlayerSeatRow } from '../projections/player-seats.projection.js';

export class GetPlayerStatistics extends Query<Tallies> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetPlayerStatistics)
export class GetPlayerStatisticsHandler implements IQueryHandler<GetPlayerStatistics> {
  constructor(@InjectRepository(PlayerSeatRow) private readonly seats: Repository<PlayerSeatRow>) {}

  async execute({ playerId }: GetPlayerStatistics): Promise<Tallies> {
    return new Tallies(await tally(this.seats, { playerId, won: Not(IsNull()) }));
  }
}
