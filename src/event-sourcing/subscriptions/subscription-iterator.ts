import { setImmediate } from 'node:timers/promises';

/** What a feed's source has for its reader: a value, nothing yet, nothing ever again, or why it cannot go on. */
export type Next<T> = { readonly value: T } | 'wait' | 'end' | Error;

const WOKEN_PER_TURN = 32;

/** Feeds that share a source. */
export class Audience {
  private readonly feeds = new Set<Feed<unknown>>();

  constructor(private readonly onEmpty: () => void) {}

  /** A feed that asks `take` whenever its reader wants a value. A slow reader just asks less often. */
  open<T>(take: () => Next<T>, onClose?: () => void): Feed<T> {
    const feed: Feed<T> = new Feed(take, () => {
      onClose?.();
      if (this.feeds.delete(feed) && this.feeds.size === 0) this.onEmpty();
    });
    this.feeds.add(feed);
    return feed;
  }

  /** A few in each turn of the event loop, so that no move waits for a large audience. */
  async wake(): Promise<void> {
    let woken = 0;
    for (const feed of this.feeds) {
      feed.wake();
      if (++woken % WOKEN_PER_TURN === 0) await setImmediate();
    }
  }
}

/** Not an async generator, which would not notice `return()` while it waits. */
export class Feed<T> implements AsyncIterableIterator<T> {
  private closed = false;
  private resume: (() => void) | undefined;

  constructor(
    private readonly take: () => Next<T>,
    private readonly onClose: () => void,
  ) {}

  /** Gives this feed once `prepare` has succeeded, and closes it otherwise. */
  async after(prepare: () => Promise<unknown>): Promise<this> {
    try {
      await prepare();
      return this;
    } catch (error) {
      await this.return();
      throw error;
    }
  }

  async next(): Promise<IteratorResult<T, undefined>> {
    while (!this.closed) {
      const next = this.take();
      if (next === 'end') break;
      if (next instanceof Error) {
        await this.return();
        throw next;
      }
      if (next !== 'wait') return { done: false, value: next.value };
      await new Promise<void>((resolve) => (this.resume = resolve));
    }
    return this.return();
  }

  return(): Promise<IteratorResult<T, undefined>> {
    this.closed = true;
    this.onClose();
    this.wake();
    return Promise.resolve({ done: true, value: undefined });
  }

  wake(): void {
    this.resume?.();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
