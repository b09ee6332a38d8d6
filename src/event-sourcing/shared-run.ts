import { setImmediate } from 'node:timers/promises';
import { detached } from './tracing.js';

/** Work that runs once at a time. Each caller gets the result of a run that began after it asked, and callers share runs. */
export class SharedRun<Result> {
  private last: Promise<unknown> = Promise.resolve();
  private waiting: Promise<Result> | undefined;

  constructor(private readonly work: () => Promise<Result>) {}

  next(): Promise<Result> {
    this.waiting ??= this.last.then(async () => {
      // Callers in the same turn of the event loop join it.
      await setImmediate();
      this.waiting = undefined;
      return detached(this.work);
    });
    this.last = this.waiting.catch(() => undefined);
    return this.waiting;
  }

  /** Resolves when every run that has been asked for has ended. */
  idle(): Promise<unknown> {
    return this.last;
  }
}
