import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import { Subscribers } from '../../event-sourcing/subscribers/subscribers.js';
import { GetServerTime } from '../../games/queries/get-server-time.js';
import { accepted } from '../../refusal.js';
import { openDates } from '../domain/calendar.js';
import { streakOf, type Streak } from '../domain/streak.js';
import { inTableKey, readGame } from '../domain/table.js';
import { StreakDayRow, StreaksProjection } from '../projections/streaks.projection.js';

export class GetStreak extends Query<Streak> {
  constructor(
    readonly playerId: string,
    readonly today: string | null,
    readonly game?: string | null,
  ) {
    super();
  }
}

@QueryHandler(GetStreak)
export class GetStreakHandler implements IQueryHandler<GetStreak> {
  constructor(
    @InjectRepository(StreakDayRow) private readonly days: Repository<StreakDayRow>,
    private readonly subscribers: Subscribers,
    private readonly queries: QueryBus,
  ) {}

  async execute({ playerId, today, game: typed }: GetStreak): Promise<Streak> {
    const game = accepted(readGame(typed));
    await this.subscribers.waitFor(StreaksProjection);
    const days = (await this.days.findBy({ playerId })).flatMap(({ date: key, solved }) => {
      const day = inTableKey(key);
      return day.game === game ? { date: day.period, solved } : [];
    });
    return streakOf(
      days,
      today ?? openDates((await this.queries.execute(new GetServerTime())).getTime()).first,
    );
  }
}
