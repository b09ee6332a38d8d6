import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CoalescingTask } from '../event-sourcing/coalescing-task.js';
import { Feed, type Present } from '../event-sourcing/feed/feed.js';
import { Sequencer } from '../event-sourcing/feed/sequencer.js';
import {
  IteratorGroup,
  type Next,
  type SubscriptionIterator,
} from '../event-sourcing/subscriptions/subscription-iterator.js';
import { GameKinds } from '../games/game-kinds.js';
import { HIDING_EVENTS } from '../hiding/domain/decider.js';
import { Refusal, refuse } from '../refusal.js';
import type { GameFilter } from '../schema.generated.js';
import { fitsFilter } from './fits-filter.js';
import { GameChanges, type GameChange } from './game-changes.js';

const LONGEST_BACKLOG = 1000;
const PAGE = 500;
// A busy node lets moves collect for this long, so that it reads each game once for several.
const PAUSE_MS = 50;

interface Reader {
  readonly wants: (change: GameChange) => boolean;
  readonly wantsMoves: boolean;
  /** Only each game's latest change waits. */
  readonly unread: Map<string, GameChange>;
  fellBehind: boolean;
}

interface Watch {
  /** How far the feed has been read. */
  place: Promise<Present>;
  readonly readers: Set<Reader>;
  readonly iterators: IteratorGroup;
}

/** Subscriptions to all listed games. It reads the feed once for all of this node's subscribers. */
@Injectable()
export class LobbySubscriptions implements OnModuleDestroy {
  private watch: Watch | null = null;
  private readonly refreshing = new CoalescingTask(
    'Reading the lobby for its subscribers',
    () => this.refresh(),
    PAUSE_MS,
  );

  constructor(
    private readonly feed: Feed,
    private readonly sequencer: Sequencer,
    private readonly changes: GameChanges,
    private readonly kinds: GameKinds,
  ) {
    sequencer.onRun(() => {
      if (this.watch) this.refreshing.request();
    });
  }

  news(): Promise<SubscriptionIterator<GameChange>> {
    return this.follow(false, ({ reason }) => reason === 'news');
  }

  updates(filter: GameFilter): Promise<SubscriptionIterator<GameChange>> {
    const fits = fitsFilter(filter);
    // A list of games in progress must be told when one ends.
    const fitsOrDid = filter.status === 'IN_PROGRESS' ? fitsFilter({ ...filter, status: null }) : fits;
    return this.follow(
      true,
      ({ game, reason }) => !game || (reason === 'visibility' ? fits : fitsOrDid)(game),
    );
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }

  private follow(wantsMoves: boolean, wants: Reader['wants']): Promise<SubscriptionIterator<GameChange>> {
    const watch = (this.watch ??= {
      place: this.feed.present(),
      readers: new Set(),
      iterators: new IteratorGroup(() => (this.watch = null)),
    });
    const reader: Reader = { wants, wantsMoves, unread: new Map(), fellBehind: false };
    watch.readers.add(reader);
    return watch.iterators
      .open(
        () => nextFor(reader),
        () => watch.readers.delete(reader),
      )
      .after(() => watch.place);
  }

  private async refresh(): Promise<void> {
    const { watch } = this;
    if (!watch) return;
    const { cursor, isPast } = await watch.place;
    if (cursor === this.sequencer.head.cursor) return;
    const wantsMoves = [...watch.readers].some((reader) => reader.wantsMoves);
    const types = wantsMoves ? undefined : [...this.kinds.lobbyEvents, ...HIDING_EVENTS];
    try {
      const page = await this.feed.read(cursor, PAGE, { listedOnly: false, types });
      for await (const changes of this.changes.in(page.entries.filter((entry) => !isPast(entry)))) {
        if (changes.length === 0) continue;
        for (const reader of watch.readers) enqueue(reader, changes);
        await watch.iterators.wake();
      }
      watch.place = Promise.resolve({ cursor: page.endCursor, isPast });
      if (page.hasNextPage) this.refreshing.request();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'FEED_DIVERGED')) throw error;
      // The database has been replaced by an older copy, whose games are no news.
      watch.place = Promise.resolve(await this.feed.present());
    }
  }
}

function enqueue(reader: Reader, changes: readonly GameChange[]): void {
  const { unread, wants } = reader;
  reader.fellBehind ||= unread.size > LONGEST_BACKLOG;
  if (reader.fellBehind) unread.clear();
  else
    for (const change of changes) {
      if (wants(change)) unread.set(change.gameId, change);
      else if (!change.game) unread.delete(change.gameId);
    }
}

function nextFor({ unread, fellBehind }: Reader): Next<GameChange> {
  if (fellBehind) {
    const why = `You have fallen over ${LONGEST_BACKLOG} games behind the lobby. Subscribe again, then query games.`;
    return refuse('LIMIT_EXCEEDED', why);
  }
  const [change] = unread.values();
  if (!change) return 'wait';
  unread.delete(change.gameId);
  return { value: change };
}
