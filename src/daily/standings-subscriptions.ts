import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LARGEST_PAGE, pageSize } from '../api/page.js';
import { CoalescingTask } from '../event-sourcing/coalescing-task.js';
import { Subscribers } from '../event-sourcing/subscribers/subscribers.js';
import { LiveLists } from '../event-sourcing/subscriptions/live-lists.js';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { accepted } from '../refusal.js';
import type { DailyStanding } from '../schema.generated.js';
import { readPeriod } from './domain/calendar.js';
import { DailyStandingsReader, standingViews } from './projections/standings-reader.js';
import { DailyStandingsProjection } from './projections/standings.projection.js';

const PAUSE_MS = 200;

/** The tops of the watched tables. It looks at them after each run of their projection, which a rename also causes. */
@Injectable()
export class DailyStandingsSubscriptions implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly tables = new LiveLists<string, DailyStanding>(
    async (period) => standingViews(await this.standings.page(period, null, LARGEST_PAGE)),
    () => this.refreshing.request(),
  );
  private readonly refreshing: CoalescingTask = new CoalescingTask(
    "Reading the daily's tables for their subscribers",
    async () =>
      this.tables.update(await this.standings.digests([...this.tables.watches.keys()], LARGEST_PAGE)),
    PAUSE_MS,
  );

  constructor(
    private readonly standings: DailyStandingsReader,
    private readonly subscribers: Subscribers,
  ) {}

  async top(typedPeriod: string, first: number): Promise<SubscriptionIterator<readonly DailyStanding[]>> {
    const [period, size] = [accepted(readPeriod(typedPeriod)), pageSize(first)];
    await this.subscribers.waitFor(DailyStandingsProjection);
    return this.tables.top(period, size);
  }

  onApplicationBootstrap(): void {
    this.subscribers.runnerOf(DailyStandingsProjection).onRun(() => {
      if (this.tables.watches.size > 0) this.refreshing.request();
    });
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }
}
