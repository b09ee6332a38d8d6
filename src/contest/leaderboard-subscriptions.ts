import { isDeepStrictEqual } from 'node:util';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { LARGEST_PAGE, pageSize } from '../api/page.js';
import { Database } from '../database/database.js';
import { CoalescingTask } from '../event-sourcing/coalescing-task.js';
import { CommitNotifier } from '../event-sourcing/commit-notifier.js';
import {
  IteratorGroup,
  type SubscriptionIterator,
} from '../event-sourcing/subscriptions/subscription-iterator.js';
import { readLeagueId } from '../games/domain/league.js';
import type { LeaderboardEntry } from '../schema.generated.js';
import { boardsOf, currentSnapshot, digestsOf, type Board } from './projections/leaderboard-changes.js';
import { GetLeaderboard } from './queries/get-leaderboard.js';

const PAUSE_MS = 50;

type Top = readonly LeaderboardEntry[];

interface Watch {
  top: Top | null;
  /** Taken just before `top` was read. */
  digest?: string | undefined;
  /** Its prefixes, by length. Subscribers who get the very same list share one execution. */
  readonly prefixes: Map<number, Top>;
  readonly iterators: IteratorGroup;
}

/** A leaderboard has no version, so a watched one is queried again when its digest changes, once for all subscribers. */
@Injectable()
export class LeaderboardSubscriptions implements OnModuleDestroy {
  private readonly watches = new Map<Board, Watch>();
  private readonly changed = new Set<string>();
  private anyMayHaveChanged = false;
  /** Of the database, when all boards were last looked at. */
  private snapshot: string | null = null;
  private readonly refreshing = new CoalescingTask(
    'Reading the leaderboard for its subscribers',
    () => this.refresh(),
    PAUSE_MS,
  );

  constructor(
    private readonly queries: QueryBus,
    private readonly database: Database,
    notifier: CommitNotifier,
  ) {
    notifier.onCommit((gameIds) => {
      if (this.watches.size === 0) return;
      this.anyMayHaveChanged ||= gameIds === null;
      for (const gameId of gameIds ?? []) this.changed.add(gameId);
      this.refreshing.request();
    });
  }

  top(typedLeague: string | null, first: number): SubscriptionIterator<Top> {
    const size = pageSize(first);
    const league = typedLeague && readLeagueId(typedLeague);
    const watch: Watch = this.watches.get(league) ?? {
      top: null,
      prefixes: new Map<number, Top>(),
      iterators: new IteratorGroup(() => this.watches.delete(league)),
    };
    this.watches.set(league, watch);
    if (!watch.top) this.refreshing.request();

    let shown: Top | undefined;
    return watch.iterators.open(() => {
      if (!watch.top) return 'wait';
      const top = watch.prefixes.get(size) ?? watch.top.slice(0, size);
      watch.prefixes.set(size, top);
      if (isDeepStrictEqual(top, shown)) return 'wait';
      shown = top;
      return { value: top };
    });
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }

  // What a failure leaves unread is found at the next look at all boards.
  private async refresh(): Promise<void> {
    const changed = new Set(this.changed);
    const lookAtAll = this.anyMayHaveChanged;
    this.changed.clear();
    this.anyMayHaveChanged = false;

    const snapshot = lookAtAll ? await currentSnapshot(this.database) : this.snapshot;
    const joined = await boardsOf(this.database, [...changed]);
    // An erased game has no row to say which board it was on.
    const maybeChanged = [...this.watches].filter(
      ([board, { top }]) =>
        snapshot !== this.snapshot ||
        joined.has(board) ||
        !top ||
        top.some(({ gameId }) => changed.has(gameId)),
    );
    const digests = await digestsOf(
      this.database,
      maybeChanged.map(([board]) => board),
      LARGEST_PAGE,
    );
    for (const [board, watch] of maybeChanged)
      if (digests.get(board) !== watch.digest) await this.read(board, watch, digests.get(board));
    this.snapshot = snapshot;
  }

  private async read(league: Board, watch: Watch, digest: string | undefined): Promise<void> {
    const { nodes } = await this.queries.execute(new GetLeaderboard({ league, first: LARGEST_PAGE }));
    watch.top = nodes;
    watch.digest = digest;
    watch.prefixes.clear();
    void watch.iterators.wake();
  }
}
