import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Subscribers } from '../../event-sourcing/subscribers/subscribers.js';
import { accepted } from '../../refusal.js';
import type { DailyStanding } from '../../schema.generated.js';
import { readTableKey } from '../domain/table.js';
import { DailyStandingsReader, standingViews } from '../projections/standings-reader.js';
import { DailyStandingsProjection } from '../projections/standings.projection.js';

export class GetDailyStanding extends Query<DailyStanding | null> {
  constructor(
    readonly playerId: string,
    readonly period: string,
    readonly game?: string | null,
  ) {
    super();
  }
}

@QueryHandler(GetDailyStanding)
export class GetDailyStandingHandler implements IQueryHandler<GetDailyStanding> {
  constructor(
    private readonly standings: DailyStandingsReader,
    private readonly subscribers: Subscribers,
  ) {}

  async execute({ playerId, period: typed, game }: GetDailyStanding): Promise<DailyStanding | null> {
    const period = accepted(readTableKey(typed, game));
    await this.subscribers.waitFor(DailyStandingsProjection);
    return standingViews(await this.standings.ofPlayer(period, playerId))[0] ?? null;
  }
}
