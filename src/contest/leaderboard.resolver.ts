import { QueryBus } from '@nestjs/cqrs';
import { Args, Query, Resolver, Subscription } from '@nestjs/graphql';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import type * as Schema from '../schema.generated.js';
import { LeaderboardSubscriptions } from './leaderboard-subscriptions.js';
import { GetLeaderboard } from './queries/get-leaderboard.js';

@Resolver()
export class LeaderboardResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly subscriptions: LeaderboardSubscriptions,
  ) {}

  @Query()
  leaderboard(@Args() args: Schema.QueryLeaderboardArgs): Promise<Schema.LeaderboardConnection> {
    return this.queries.execute(new GetLeaderboard(args));
  }

  @Subscription('leaderboardChanged', { resolve: (top: unknown) => top })
  leaderboardChanged(
    @Args() { league = null, first }: Schema.SubscriptionLeaderboardChangedArgs,
  ): SubscriptionIterator<readonly Schema.LeaderboardEntry[]> {
    return this.subscriptions.top(league, first);
  }
}
