import { isDeepStrictEqual } from 'node:util';
import type { OnModuleDestroy } from '@nestjs/common';
import { CoalescingTask } from '../coalescing-task.js';
import { IteratorGroup, type SubscriptionIterator } from './subscription-iterator.js';

interface Watch<Args, Result> {
  readonly args: Args;
  readonly iterators: IteratorGroup;
  /** One object for all its subscribers, so that a selection is executed once for all who sent it. */
  result?: Result | Error;
  /** Taken just before the result was read. */
  revision?: string;
  /** Checks are numbered as they begin. This is the latest that it has had, and the latest that a subscriber awaits. */
  checked: number;
  awaited: number;
}

/** A query whose subscribers get its result, and then each new one. One statement finds which results may have changed. */
export abstract class LiveQuery<Args, Result> implements OnModuleDestroy {
  private readonly watches = new Map<string, Watch<Args, Result>>();
  private readonly checking: CoalescingTask;
  private checks = 0;

  /** Changes collect for `pauseMs` after each check. */
  constructor(name: string, pauseMs: number) {
    this.checking = new CoalescingTask(`Reading ${name} for subscribers`, () => this.checkAll(), pauseMs);
  }

  /** For each of these in order, a cheap value that changes when its result does. */
  protected abstract revisions(watched: readonly Args[]): Promise<{ revision: string }[]>;

  /** An error that it returns ends the subscriptions. After one that it throws, it is tried again. */
  protected abstract read(args: Args): Promise<Result | Error>;

  onModuleDestroy(): Promise<void> {
    return this.checking.stop();
  }

  /** Call it whenever any result may have changed. */
  protected check(): void {
    if (this.watches.size > 0) this.checking.request();
  }

  protected follow(args: Args, isLast?: (result: Result) => boolean): SubscriptionIterator<Result> {
    const key = JSON.stringify(args);
    const watch = this.watches.get(key) ?? {
      args,
      iterators: new IteratorGroup(() => this.watches.delete(key)),
      checked: 0,
      awaited: 0,
    };
    this.watches.set(key, watch);
    // Its first result has all that was committed before it subscribed.
    const first = (watch.awaited = this.checks + 1);
    this.check();
    let shown: Result | undefined;
    return watch.iterators.open(() => {
      if (shown !== undefined && isLast?.(shown)) return 'end';
      const { result, checked } = watch;
      if (checked < first || result === undefined || result === shown) return 'wait';
      return result instanceof Error ? result : { value: (shown = result) };
    });
  }

  private async checkAll(): Promise<void> {
    const [number, watches] = [++this.checks, [...this.watches.values()]];
    const revisions = await this.revisions(watches.map(({ args }) => args));
    for (const [index, watch] of watches.entries()) {
      const { revision } = revisions[index] ?? {};
      const hasChanged = revision !== watch.revision;
      if (hasChanged) {
        const result = await this.read(watch.args);
        if (!isDeepStrictEqual(result, watch.result)) watch.result = result;
      }
      if (hasChanged || watch.checked < watch.awaited) {
        Object.assign(watch, { revision, checked: number });
        void watch.iterators.wake();
      }
    }
  }
}
