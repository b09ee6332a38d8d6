import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GameRepository } from '../../games/game-repository.js';
import { accepted } from '../../refusal.js';
import { datesIn, readPeriod } from '../domain/calendar.js';
import { dailyIdOf, resultOf, type DailyResult } from '../domain/daily.js';
import { readGame } from '../domain/table.js';

export class GetDailies extends Query<DailyResult[]> {
  constructor(
    readonly playerId: string,
    readonly period: string,
    readonly game?: string | null,
  ) {
    super();
  }
}

/** It needs no read model: the ids of a month's dailies can be worked out. */
@QueryHandler(GetDailies)
export class GetDailiesHandler implements IQueryHandler<GetDailies> {
  constructor(private readonly games: GameRepository) {}

  async execute({ playerId, period, game: typed }: GetDailies): Promise<DailyResult[]> {
    const game = accepted(readGame(typed));
    const gameIds = datesIn(accepted(readPeriod(period))).map((date) => dailyIdOf(playerId, date, game));
    return (await this.games.many(gameIds)).map(resultOf);
  }
}
