import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CoalescingTask } from '../../event-sourcing/coalescing-task.js';
import { Feed, STREAM_ERASED, type Present } from '../../event-sourcing/feed/feed.js';
import { Sequencer } from '../../event-sourcing/feed/sequencer.js';
import {
  IteratorGroup,
  type Next,
  type SubscriptionIterator,
} from '../../event-sourcing/subscriptions/subscription-iterator.js';
import { Refusal, refuse } from '../../refusal.js';
import type { Game } from '../domain/game.js';
import { GameKinds } from '../game-kinds.js';
import { GameRepository } from '../game-repository.js';

const LONGEST_BACKLOG = 1000;
const PAGE = 200;

interface Reader {
  unread: Game[];
  fellBehind: boolean;
}

interface Watch {
  /** How far the feed has been read. */
  place: Promise<Present>;
  readonly readers: Set<Reader>;
  readonly iterators: IteratorGroup;
}

/** Listed games as they are created, joined and ended. It reads the feed once for all of this node's subscribers. */
@Injectable()
export class LobbySubscriptions implements OnModuleDestroy {
  private watch: Watch | null = null;
  private readonly refreshing = new CoalescingTask('Reading the lobby for its subscribers', () =>
    this.refresh(),
  );

  constructor(
    private readonly feed: Feed,
    private readonly sequencer: Sequencer,
    private readonly games: GameRepository,
    private readonly kinds: GameKinds,
  ) {
    sequencer.onRun(() => {
      if (this.watch) this.refreshing.request();
    });
  }

  changes(): Promise<SubscriptionIterator<Game>> {
    const watch = (this.watch ??= {
      place: this.feed.present(),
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
      .after(() => watch.place);
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }

  private async refresh(): Promise<void> {
    const { watch } = this;
    if (!watch) return;
    const { cursor, isPast } = await watch.place;
    if (cursor === this.sequencer.head.cursor) return;
    try {
      const page = await this.feed.read(cursor, PAGE, { listedOnly: true, types: this.kinds.lobbyEvents });
      const news = page.entries.filter((entry) => !isPast(entry) && this.kinds.isLobbyNews(entry));
      const changed = await this.games.many([...new Set(news.map(({ streamId }) => streamId))]);
      const erased = page.entries
        .filter(({ type }) => type === STREAM_ERASED)
        .map(({ streamId }) => streamId);
      for (const reader of watch.readers) enqueue(reader, changed, erased);
      watch.place = Promise.resolve({ cursor: page.endCursor, isPast });
      if (changed.length > 0) void watch.iterators.wake();
      if (page.hasNextPage) this.refreshing.request();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'FEED_DIVERGED')) throw error;
      // The database has been replaced by an older copy, whose games are no news.
      watch.place = Promise.resolve(await this.feed.present());
    }
  }
}

function enqueue(reader: Reader, changed: readonly Game[], erased: readonly string[]): void {
  reader.fellBehind ||= reader.unread.length > LONGEST_BACKLOG;
  reader.unread = reader.fellBehind
    ? []
    : [...reader.unread.filter(({ streamId }) => !erased.includes(streamId)), ...changed];
}

function nextFor({ unread, fellBehind }: Reader): Next<Game> {
  if (fellBehind) {
    const why = `You have fallen over ${LONGEST_BACKLOG} games behind the lobby. Subscribe again, then query games.`;
    return refuse('LIMIT_EXCEEDED', why);
  }
  const game = unread.shift();
  return game ? { value: game } : 'wait';
}
