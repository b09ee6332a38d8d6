import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Mutation, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { SentBy } from '../api/request-context.js';
import type { ContestGame } from '../contest/domain/decider.js';
import { contestView } from '../contest/views.js';
import type { Sender } from '../event-sourcing/sender.js';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { NeedsPlayer } from '../players/sign-in.guard.js';
import type * as Schema from '../schema.generated.js';
import { PlayDaily } from './commands/play-daily.js';
import { dailyDateOf } from './domain/daily.js';
import { GetDailyStandings } from './queries/get-daily-standings.js';
import { DailyStandingsSubscriptions } from './standings-subscriptions.js';

@Resolver('Contest')
export class DailyResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly subscriptions: DailyStandingsSubscriptions,
  ) {}

  @Mutation()
  @NeedsPlayer()
  async playDaily(
    @Args('input') { date }: Schema.PlayDailyInput,
    @SentBy() sender: Sender<string>,
  ): Promise<Schema.ContestPayload> {
    return {
      contest: contestView((await this.commands.execute(new PlayDaily(sender, date))) as ContestGame),
    };
  }

  @Query()
  dailyStandings(@Args() args: Schema.QueryDailyStandingsArgs): Promise<Schema.DailyStandingConnection> {
    return this.queries.execute(new GetDailyStandings(args));
  }

  @Subscription('dailyStandingsChanged', { resolve: (top: unknown) => top })
  dailyStandingsChanged(
    @Args() args: Schema.SubscriptionDailyStandingsChangedArgs,
  ): Promise<SubscriptionIterator<readonly Schema.DailyStanding[]>> {
    return this.subscriptions.top(args);
  }

  @ResolveField()
  dailyDate(@Parent() contest: { metadata: object }): string | null {
    return dailyDateOf(contest);
  }
}
