import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Tallies } from '../../games/queries/get-statistics.js';
import { PlayerSeatsProjection } from '../projections/player-seats.projection.js';

export class GetPlayerStatistics extends Query<Tallies> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetPlayerStatistics)
export class GetPlayerStatisticsHandler implements IQueryHandler<GetPlayerStatistics> {
  constructor(private readonly seats: PlayerSeatsProjection) {}

  async execute({ playerId }: GetPlayerStatistics): Promise<Tallies> {
    return new Tallies(await this.seats.tally(playerId));
  }
}
