import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CoalescingTask } from '../../event-sourcing/coalescing-task.js';
import { CommitNotifier } from '../../event-sourcing/commit-notifier.js';
import { EventStore } from '../../event-sourcing/event-store.js';
import {
  IteratorGroup,
  type Next,
  type SubscriptionIterator,
} from '../../event-sourcing/subscriptions/subscription-iterator.js';
import { refuse } from '../../refusal.js';
import type { Game } from '../domain/game.js';
import { GameRepository } from '../game-repository.js';
import { GameListProjection, type Checkpoint } from '../projections/game-list.projection.js';

const LONGEST_BACKLOG = 1000;

interface Reader {
  unread: Game[];
  fellBehind: boolean;
}

interface Watch {
  checkpoint: Promise<Checkpoint>;
  readonly readers: Set<Reader>;
  readonly iterators: IteratorGroup;
}

/** Listed games as they are created, joined and ended, read once for all of this node's subscribers. */
@Injectable()
export class LobbySubscriptions implements OnModuleDestroy {
  private watch: Watch | null = null;
  private readonly refreshing = new CoalescingTask('Reading the lobby for its subscribers', () =>
    this.refresh(),
  );

  constructor(
    private readonly list: GameListProjection,
    private readonly games: GameRepository,
    private readonly store: EventStore,
    notifier: CommitNotifier,
  ) {
    notifier.onCommit(() => {
      if (this.watch) this.refreshing.request();
    });
  }

  changes(): Promise<SubscriptionIterator<Game>> {
    const watch = (this.watch ??= {
      checkpoint: this.list.changesSince(null).then(({ checkpoint }) => checkpoint),
      readers: new Set(),
      iterators: new IteratorGroup(() => (this.watch = null)),
    });
    const reader: Reader = { unread: [], fellBehind: false };
    watch.readers.add(reader);
    return watch.iterators
      .open(
        () => nextFor(reader),
        () => watch.readers.delete(reader),
      )
      .after(() => watch.checkpoint);
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }

  private async refresh(): Promise<void> {
    const { watch } = this;
    if (!watch) return;
    const { checkpoint, gameIds } = await this.list.changesSince(await watch.checkpoint);
    const changed = await this.games.many(gameIds);
    const readers = [...watch.readers];
    const erased = await this.store.erased([...new Set(readers.flatMap(({ unread }) => unread))]);
    for (const reader of readers) {
      reader.fellBehind ||= reader.unread.length > LONGEST_BACKLOG;
      reader.unread = reader.fellBehind
        ? []
        : [...reader.unread.filter(({ streamId }) => !erased.has(streamId)), ...changed];
    }
    watch.checkpoint = Promise.resolve(checkpoint);
    if (changed.length > 0) void watch.iterators.wake();
  }
}

function nextFor({ unread, fellBehind }: Reader): Next<Game> {
  if (fellBehind) {
    const why = `You have fallen over ${LONGEST_BACKLOG} games behind the lobby. Subscribe again, then query games.`;
    return refuse('LIMIT_EXCEEDED', why);
  }
  const game = unread.shift();
  return game ? { value: game } : 'wait';
}
