import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { LARGEST_PAGE, pageSize } from '../api/page.js';
import { Database } from '../database/database.js';
import { CoalescingTask } from '../event-sourcing/coalescing-task.js';
import { CommitNotifier } from '../event-sourcing/commit-notifier.js';
import { LiveLists } from '../event-sourcing/subscriptions/live-lists.js';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { readLeagueId } from '../games/domain/league.js';
import type { LeaderboardEntry } from '../schema.generated.js';
import { boardsOf, currentSnapshot, digestsOf, type Board } from './projections/leaderboard-changes.js';
import { GetLeaderboard } from './queries/get-leaderboard.js';

const PAUSE_MS = 50;

/** The tops of the watched leaderboards. After a commit, it looks only at those that the commit can have changed. */
@Injectable()
export class LeaderboardSubscriptions implements OnModuleDestroy {
  private readonly boards = new LiveLists<Board, LeaderboardEntry>(
    async (league) => (await this.queries.execute(new GetLeaderboard({ league, first: LARGEST_PAGE }))).nodes,
    () => this.refreshing.request(),
  );
  private readonly changed = new Set<string>();
  private anyMayHaveChanged = false;
  /** Of the database, when all boards were last looked at. */
  private snapshot: string | null = null;
  private readonly refreshing: CoalescingTask = new CoalescingTask(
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
      if (this.boards.watches.size === 0) return;
      this.anyMayHaveChanged ||= gameIds === null;
      for (const gameId of gameIds ?? []) this.changed.add(gameId);
      this.refreshing.request();
    });
  }

  top(typedLeague: string | null, first: number): SubscriptionIterator<readonly LeaderboardEntry[]> {
    return this.boards.top(typedLeague && readLeagueId(typedLeague), pageSize(first));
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
    const maybeChanged = [...this.boards.watches].filter(
      ([board, { rows }]) =>
        snapshot !== this.snapshot ||
        joined.has(board) ||
        !rows ||
        rows.some(({ gameId }) => changed.has(gameId)),
    );
    const digests = await digestsOf(
      this.database,
      maybeChanged.map(([board]) => board),
      LARGEST_PAGE,
    );
    await this.boards.update(digests);
    this.snapshot = snapshot;
  }
}
