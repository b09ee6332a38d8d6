import { QueryBus } from '@nestjs/cqrs';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { PlayerView } from '../players/views.js';
import type * as Schema from '../schema.generated.js';
import { GetDailies } from './queries/get-dailies.js';
import { GetDailyStanding } from './queries/get-daily-standing.js';
import { GetStreak } from './queries/get-streak.js';

/** The fields that the daily adds to a player. */
@Resolver('Player')
export class PlayerDailiesResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField()
  streak(
    @Parent() { id }: PlayerView,
    @Args() { today, game }: Schema.PlayerStreakArgs,
  ): Promise<Schema.Streak> {
    return this.queries.execute(new GetStreak(id, today ?? null, game));
  }

  @ResolveField()
  dailies(
    @Parent() { id }: PlayerView,
    @Args() { period, game }: Schema.PlayerDailiesArgs,
  ): Promise<Schema.DailyResult[]> {
    return this.queries.execute(new GetDailies(id, period, game));
  }

  @ResolveField()
  dailyStanding(
    @Parent() { id }: PlayerView,
    @Args() { period, game }: Schema.PlayerDailyStandingArgs,
  ): Promise<Schema.DailyStanding | null> {
    return this.queries.execute(new GetDailyStanding(id, period, game));
  }
}
