import { setImmediate } from 'node:timers/promises';

/** What a source has for a subscriber: a value, nothing yet, nothing ever again, or why it cannot go on. */
export type Next<T> = { readonly value: T } | 'wait' | 'end' | Error;

const WOKEN_PER_TURN = 32;

/** The open iterators of one source. */
export class IteratorGroup {
  private readonly iterators = new Set<SubscriptionIterator<unknown>>();

  constructor(private readonly onEmpty?: () => void) {}

  /** An iterator that calls `take` whenever its subscriber wants a value, so nothing queues up for a slow one. */
  open<T>(take: () => Next<T>, onClose?: () => void): SubscriptionIterator<T> {
    const iterator: SubscriptionIterator<T> = new SubscriptionIterator(take, () => {
      onClose?.();
      if (this.iterators.delete(iterator) && this.iterators.size === 0) this.onEmpty?.();
    });
    this.iterators.add(iterator);
    return iterator;
  }

  /** Wakes a few in each turn of the event loop, so that no command waits for a large group. */
  async wake(): Promise<void> {
    let woken = 0;
    for (const iterator of this.iterators) {
      iterator.wake();
      if (++woken % WOKEN_PER_TURN === 0) await setImmediate();
    }
  }
}

/** What a subscription resolver returns. It is not an async generator, which would not notice `return()` while it waits. */
export class SubscriptionIterator<T> implements AsyncIterableIterator<T> {
  private closed = false;
  private resume: (() => void) | undefined;

  constructor(
    private readonly take: () => Next<T>,
    private readonly onClose: () => void,
  ) {}

  /** Gives this iterator once `prepare` has succeeded, and closes it otherwise. */
  after(prepare: () => Promise<unknown>): Promise<this> {
    return this.orClose(prepare).then(() => this);
  }

  /** Closes this iterator if `work` fails. */
  async orClose<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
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

/** Gives the first value or error that any of these gives, and then ends. */
export function firstOfAny<T>(sources: readonly SubscriptionIterator<T>[]): SubscriptionIterator<T> {
  let outcome: Next<T> = 'wait';
  const take = (): Next<T> => {
    const next = outcome;
    if (next !== 'wait') outcome = 'end';
    return next;
  };
  const iterator = new SubscriptionIterator(take, () => sources.forEach((source) => void source.return()));
  void Promise.race(sources.map((source) => source.next()))
    .then(
      (first) => (outcome = first.done ? 'end' : { value: first.value }),
      (error: unknown) => (outcome = error as Error),
    )
    .then(() => iterator.wake());
  return iterator;
}
