import { UseGuards } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Query, Resolver, Subscription } from '@nestjs/graphql';
import { readFeedCursor } from '../event-sourcing/feed/cursor.js';
import { FeedSubscriptions } from '../event-sourcing/feed/feed-subscriptions.js';
import type { FeedEntry } from '../event-sourcing/feed/feed.js';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import type * as Schema from '../schema.generated.js';
import { FeedScopeGuard } from './feed-scope.guard.js';
import { GetErasure } from './queries/get-erasure.js';
import { ReadFeed } from './queries/read-feed.js';

@Resolver()
export class FeedResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly subscriptions: FeedSubscriptions,
  ) {}

  @Query()
  @UseGuards(FeedScopeGuard)
  feed(@Args() args: Schema.QueryFeedArgs): Promise<Schema.FeedPage> {
    return this.queries.execute(new ReadFeed(args));
  }

  @Query()
  erasure(@Args() args: Schema.QueryErasureArgs): Promise<Schema.Erasure | null> {
    return this.queries.execute(new GetErasure(args));
  }

  @Subscription('feed', { resolve: (entry: FeedEntry) => entry })
  @UseGuards(FeedScopeGuard)
  followFeed(
    @Args() { scope, after }: Schema.SubscriptionFeedArgs,
  ): Promise<SubscriptionIterator<FeedEntry>> {
    return this.subscriptions.follow(readFeedCursor(after), scope === 'LISTED');
  }
}
