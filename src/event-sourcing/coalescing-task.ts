import { setTimeout } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { messageOf } from '../database/errors.js';
import { detached } from './tracing.js';

/** Background work that runs when asked, one run at a time. Any number of requests during a run cause one more run. */
export class CoalescingTask {
  private running: Promise<void> | null = null;
  private wanted = false;
  private readonly stopping = new AbortController();
  private lastFailure: string | null = null;

  constructor(
    private readonly name: string,
    private readonly work: () => Promise<unknown>,
    /** For work that a busy node would otherwise do without a break. */
    private readonly pauseMs = 0,
  ) {}

  request(): void {
    this.wanted = true;
    this.running ??= detached(() => Promise.resolve().then(() => this.run()));
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private isStopped(): boolean {
    return this.stopping.signal.aborted;
  }

  private async run(): Promise<void> {
    while (this.wanted && !this.isStopped()) {
      this.wanted = false;
      try {
        await this.work();
        if (this.lastFailure !== null) Logger.log(`${this.name} works again.`);
        this.lastFailure = null;
      } catch (error) {
        if (this.isStopped()) break;
        // An outage is logged once, not at every try.
        const failure = messageOf(error);
        if (failure !== this.lastFailure)
          Logger.warn({ msg: `${this.name} failed, and will be tried again.`, failure });
        this.lastFailure = failure;
      }
      if (this.pauseMs > 0)
        await setTimeout(this.pauseMs, null, { signal: this.stopping.signal }).catch(() => null);
    }
    this.running = null;
  }
}
