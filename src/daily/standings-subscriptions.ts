import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { pageSize } from '../api/page.js';
import { Subscribers } from '../event-sourcing/subscribers/subscribers.js';
import { LiveQuery } from '../event-sourcing/subscriptions/live-query.js';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { accepted } from '../refusal.js';
import type { DailyStanding, SubscriptionDailyStandingsChangedArgs } from '../schema.generated.js';
import { readTableKey } from './domain/table.js';
import { DailyStandingsReader, standingViews, type Top } from './projections/standings-reader.js';
import { DailyStandingsProjection } from './projections/standings.projection.js';

const PAUSE_MS = 200;

/** The tops of the watched tables. It looks at them after each run of their projection, which a rename also causes. */
@Injectable()
export class DailyStandingsSubscriptions
  extends LiveQuery<Top, readonly DailyStanding[]>
  implements OnApplicationBootstrap
{
  constructor(
    private readonly standings: DailyStandingsReader,
    private readonly subscribers: Subscribers,
  ) {
    super("the daily's tables", PAUSE_MS);
  }

  onApplicationBootstrap(): void {
    this.subscribers.runnerOf(DailyStandingsProjection).onRun(() => this.check());
  }

  async top({
    period,
    game,
    first,
  }: SubscriptionDailyStandingsChangedArgs): Promise<SubscriptionIterator<readonly DailyStanding[]>> {
    const top = { period: accepted(readTableKey(period, game)), first: pageSize(first) };
    await this.subscribers.waitFor(DailyStandingsProjection);
    return this.follow(top);
  }

  protected revisions(tops: readonly Top[]): Promise<{ revision: string }[]> {
    return this.standings.digests(tops);
  }

  protected async read({ period, first }: Top): Promise<readonly DailyStanding[]> {
    return standingViews(await this.standings.page(period, null, first));
  }
}
