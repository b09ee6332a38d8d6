import { QueryBus } from '@nestjs/cqrs';
import { Args, Query, Resolver, Subscription } from '@nestjs/graphql';
import type { Feed } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { LeaderboardFeeds } from './leaderboard-subscriptions.js';
import { GetLeaderboard } from './queries/get-leaderboard.js';
import type * as Schema from '../schema.generated.js';

@Resolver()
export class LeaderboardResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly feeds: LeaderboardFeeds,
  ) {}

  @Query()
  leaderboard(@Args() args: Schema.QueryLeaderboardArgs): Promise<Schema.LeaderboardConnection> {
    return this.queries.execute(new GetLeaderboard(args));
  }

  @Subscription('leaderboardChanged', { resolve: (top: unknown) => top })
  leaderboardChanged(
    @Args() { league = null, first }: Schema.SubscriptionLeaderboardChangedArgs,
  ): Feed<readonly Schema.LeaderboardEntry[]> {
    return this.feeds.top(league, first);
  }
}
