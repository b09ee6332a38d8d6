import { isDeepStrictEqual } from 'node:util';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { GetLeaderboard } from '../queries/get-leaderboard.js';
import { LARGEST_PAGE, pageSize } from '../queries/page.js';
import type { LeaderboardEntry } from '../schema.generated.js';
import { Chore } from '../store/chore.js';
import { Doorbell } from '../store/doorbell.js';
import { Audience, type Feed } from './feed.js';

const REST_MS = 50;

type Top = readonly LeaderboardEntry[];

interface Watch {
  top: Top | null;
  /** Its starts, by length. Subscribers who get the very same list share one execution. */
  readonly starts: Map<number, Top>;
  readonly audience: Audience;
}

/** The leaderboard has no version, so each watched one is queried again after a ring, once for all its subscribers. */
@Injectable()
export class LeaderboardFeeds implements OnModuleDestroy {
  private readonly watches = new Map<string | null, Watch>();
  private readonly refreshing = new Chore(
    'Reading the leaderboard for its subscribers',
    () => this.refresh(),
    REST_MS,
  );

  constructor(
    private readonly queries: QueryBus,
    doorbell: Doorbell,
  ) {
    doorbell.onRing(() => {
      if (this.watches.size > 0) this.refreshing.request();
    });
  }

  top(league: string | null, first: number): Feed<Top> {
    const size = pageSize(first);
    const watch = this.watches.get(league) ?? {
      top: null,
      starts: new Map<number, Top>(),
      audience: new Audience(() => this.watches.delete(league)),
    };
    this.watches.set(league, watch);
    if (!watch.top) this.refreshing.request();

    let shown: Top | undefined;
    return watch.audience.open(() => {
      if (!watch.top) return 'wait';
      const top = watch.starts.get(size) ?? watch.top.slice(0, size);
      watch.starts.set(size, top);
      if (isDeepStrictEqual(top, shown)) return 'wait';
      shown = top;
      return { value: top };
    });
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }

  private async refresh(): Promise<void> {
    for (const [league, watch] of this.watches) {
      const { nodes } = await this.queries.execute(new GetLeaderboard({ league, first: LARGEST_PAGE }));
      if (isDeepStrictEqual(nodes, watch.top)) continue;
      watch.top = nodes;
      watch.starts.clear();
      void watch.audience.wake();
    }
  }
}
