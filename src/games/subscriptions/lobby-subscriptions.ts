import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { GameListProjection, type Mark } from '../projections/game-list.projection.js';
import type { Game } from '../../event-sourcing/domain/stream.js';
import { refuse } from '../../refusal.js';
import { Chore } from '../../event-sourcing/coalescing-task.js';
import { Doorbell } from '../../event-sourcing/commit-notifier.js';
import { EventStore } from '../../event-sourcing/event-store.js';
import { Audience, type Feed, type Next } from '../../event-sourcing/subscriptions/subscription-iterator.js';

const LONGEST_BACKLOG = 1000;

interface Reader {
  unread: Game[];
  fellBehind: boolean;
}

interface Watch {
  mark: Promise<Mark>;
  readonly readers: Set<Reader>;
  readonly audience: Audience;
}

/** Listed games as they are created, joined and ended, read once for all of this node's subscribers. */
@Injectable()
export class LobbyFeed implements OnModuleDestroy {
  private watch: Watch | null = null;
  private readonly refreshing = new Chore('Reading the lobby for its subscribers', () => this.refresh());

  constructor(
    private readonly list: GameListProjection,
    private readonly store: EventStore,
    doorbell: Doorbell,
  ) {
    doorbell.onRing(() => {
      if (this.watch) this.refreshing.request();
    });
  }

  changes(): Promise<Feed<Game>> {
    const watch = (this.watch ??= {
      mark: this.list.changesSince(null).then(({ mark }) => mark),
      readers: new Set(),
      audience: new Audience(() => (this.watch = null)),
    });
    const reader: Reader = { unread: [], fellBehind: false };
    watch.readers.add(reader);
    return watch.audience
      .open(
        () => nextFor(reader),
        () => watch.readers.delete(reader),
      )
      .after(() => watch.mark);
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }

  private async refresh(): Promise<void> {
    const { watch } = this;
    if (!watch) return;
    const { mark, gameIds } = await this.list.changesSince(await watch.mark);
    const news = await this.store.games(gameIds);
    const readers = [...watch.readers];
    const erased = await this.store.erased([...new Set(readers.flatMap(({ unread }) => unread))]);
    for (const reader of readers) {
      reader.fellBehind ||= reader.unread.length > LONGEST_BACKLOG;
      reader.unread = reader.fellBehind
        ? []
        : [...reader.unread.filter(({ gameId }) => !erased.has(gameId)), ...news];
    }
    watch.mark = Promise.resolve(mark);
    if (news.length > 0) void watch.audience.wake();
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
