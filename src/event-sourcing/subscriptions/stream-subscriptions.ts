import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../../database/database.js';
import { isUnavailable } from '../../refusal.js';
import { CoalescingTask } from '../coalescing-task.js';
import { CommitNotifier } from '../commit-notifier.js';
import { logAfter, NO_LOG } from '../domain/log.js';
import { latest, type Stream } from '../domain/stream.js';
import { EventStore } from '../event-store.js';
import { erasedAmong } from '../feed/erasures.js';
import { StreamTypes } from '../stream-types.js';
import { IteratorGroup, type Next, type SubscriptionIterator } from './subscription-iterator.js';

/** What one subscriber wants of a stream. */
export interface StreamReader<T> {
  /** Whether to wait for a stream that does not exist yet. */
  readonly mayComeLater?: boolean;
  /** The first events of the types of stream that it has no use for, which are then not read. */
  readonly unlessOpenedWith: readonly string[];
  /** The error for a stream that does not exist, or has been erased. */
  notFound(): Error;
  /** Called once, with the stream as it is after subscribing. An error ends the subscription. */
  check(stream: Stream): Error | null;
  next(history: readonly Stream[]): Next<T>;
}

/** This node's copy of one stream's history, shared by all its subscribers. */
interface Watch {
  readonly history: Stream[];
  readonly unlessOpenedWith: readonly string[];
  readonly iterators: IteratorGroup;
  /** Reads are numbered as they begin. This is the latest that succeeded. */
  lastRead: number;
  /** The latest read before a subscriber arrived during an outage. The first one after it must wake them. */
  missedRead: number;
  /** Why its subscriptions end: the stream was erased, or its log is corrupt. */
  failure: 'erased' | Error | null;
}

/** Catch-up subscriptions. They read the log, so starting, resuming and other nodes' writes are all one case. */
@Injectable()
export class StreamSubscriptions implements OnModuleDestroy {
  private readonly watches = new Map<string, Watch>();
  private reads = 0;
  private readonly stale = new Set<string>();
  private readonly refreshing = new CoalescingTask('Reading games for their subscribers', () => {
    const streamIds = [...this.stale];
    this.stale.clear();
    return this.catchUp(streamIds);
  });

  constructor(
    private readonly store: EventStore,
    private readonly types: StreamTypes,
    private readonly database: Database,
    notifier: CommitNotifier,
  ) {
    notifier.onCommit((streamIds) => {
      for (const streamId of streamIds ?? this.watches.keys())
        if (this.watches.has(streamId)) this.stale.add(streamId);
      if (this.stale.size > 0) this.refreshing.request();
    });
  }

  follow<T>(streamId: string, reader: StreamReader<T>): Promise<SubscriptionIterator<T>> {
    const watch = this.watches.get(streamId) ?? this.watch(streamId, reader);
    const openedAfter = this.reads;
    let checked: Error | null | undefined;
    // The reader's check runs once, on a read that began after it subscribed.
    const obstacle = (): Error | 'wait' | null => {
      if (watch.failure) return watch.failure === 'erased' ? reader.notFound() : watch.failure;
      if (watch.lastRead <= openedAfter) return 'wait';
      if (reader.mayComeLater && watch.history.length === 0) return 'wait';
      if (checked === undefined)
        checked = watch.history.length > 0 ? reader.check(latest(watch.history)) : reader.notFound();
      return checked;
    };
    // Watch first and read second, or a commit between the two would notify nobody.
    return watch.iterators
      .open(() => obstacle() ?? reader.next(watch.history))
      .after(async () => {
        await this.catchUp([streamId]).catch((error: unknown) => {
          if (!isUnavailable(error)) throw error;
          watch.missedRead = Math.max(watch.missedRead, openedAfter);
        });
        const failure = obstacle();
        if (failure instanceof Error) throw failure;
      });
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }

  private watch(streamId: string, { unlessOpenedWith }: StreamReader<unknown>): Watch {
    const iterators = new IteratorGroup(() => {
      if (this.watches.get(streamId) === watch) this.watches.delete(streamId);
    });
    const watch: Watch = {
      history: [],
      unlessOpenedWith,
      iterators,
      lastRead: 0,
      missedRead: -1,
      failure: null,
    };
    this.watches.set(streamId, watch);
    return watch;
  }

  private async catchUp(streamIds: readonly string[]): Promise<void> {
    const read = ++this.reads;
    const watches = streamIds.flatMap((streamId) => {
      const watch = this.watches.get(streamId);
      return watch ? [{ streamId, watch, last: watch.history.at(-1) }] : [];
    });
    const newEvents = await this.store.eventsAfter(
      new Map(watches.map(({ streamId, last }) => [streamId, last?.version ?? 0])),
      [...new Set(watches.flatMap(({ watch }) => watch.unlessOpenedWith))],
    );
    // An erased stream has no new events or, once it has been restored, events that do not follow on.
    const erased = await this.store.erased(
      watches.flatMap(({ streamId, last }) =>
        last && newEvents.get(streamId)?.events[0]?.previousHash !== last.headHash ? [last] : [],
      ),
    );
    // One that is waited for may have come and gone unseen.
    const absent = watches.flatMap(({ streamId, last }) => (last || newEvents.has(streamId) ? [] : streamId));
    const gone = await erasedAmong(this.database, absent);

    for (const { streamId, watch } of watches) {
      const { history, iterators } = watch;
      if (erased.has(streamId) || gone.includes(streamId)) watch.failure = 'erased';
      // Another read may have come back first.
      const unseen = logAfter(newEvents.get(streamId) ?? NO_LOG, history.length);
      try {
        if (!watch.failure) history.push(...this.types.fold(unseen, history.at(-1)));
      } catch (error) {
        watch.failure = error as Error;
      }
      if (watch.failure && this.watches.get(streamId) === watch) this.watches.delete(streamId);
      if (unseen.events.length > 0 || watch.failure || watch.lastRead <= watch.missedRead)
        void iterators.wake();
      watch.lastRead = Math.max(watch.lastRead, read);
    }
  }
}
