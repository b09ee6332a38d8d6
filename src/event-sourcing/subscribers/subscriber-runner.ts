import { setTimeout } from 'node:timers/promises';
import type { Database } from '../../database/database.js';
import { messageOf } from '../../database/errors.js';
import { isUnavailable } from '../../refusal.js';
import { CoalescingTask } from '../coalescing-task.js';
import type { FeedHead, Sequencer } from '../feed/sequencer.js';
import { SharedRun } from '../shared-run.js';
import { POSITIONS_PER_BATCH } from './batch-reader.js';
import { readCheckpoint } from './checkpoints.js';

/** Handles up to so many positions. Gives the new checkpoint, or null if another node is at work. */
export type Step = (positions: number, signal: AbortSignal) => Promise<number | null>;

interface Failure {
  readonly position: number;
  readonly error: Error;
  readonly backOffMs: number;
  readonly retryAt: number;
}

const BUSY_PAUSE_MS = 50;
const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/** Keeps one subscriber up with the feed. Every node runs one for it, and they take turns. */
export class SubscriberRunner {
  /** Its checkpoint, as this node last saw it. */
  position = 0;
  /** Where it has stopped, for a reason that is no stream's, such as a missing table. */
  failure: Failure | null = null;
  private readonly listeners: (() => void)[] = [];
  private readonly runs = new SharedRun(() =>
    this.run().finally(() => this.listeners.forEach((tell) => tell())),
  );
  private readonly task: CoalescingTask;
  private readonly stopping = new AbortController();
  /** The end of the feed when it last caught up. */
  private reached: string | null = null;
  private behindSince: number | null = null;
  private batchSize = POSITIONS_PER_BATCH;

  constructor(
    readonly name: string,
    private readonly step: Step,
    private readonly database: Database,
    private readonly sequencer: Sequencer,
  ) {
    this.task = new CoalescingTask(`The subscriber ${name}`, () => this.runs.next());
  }

  /** How long this node has known it to be behind. */
  get lagMs(): number {
    return this.behindSince === null ? 0 : performance.now() - this.behindSince;
  }

  /** Calls back after every run, and so at least every few seconds. */
  onRun(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Has it catch up in the background. */
  request(): void {
    this.task.request();
  }

  /** Whether it had caught up, and the feed has grown since. */
  isJustBehind({ position }: FeedHead): boolean {
    return this.reached !== null && this.behindSince === null && this.position < position;
  }

  /** In place of a run, once its checkpoint has been moved for it. */
  skipTo({ position, cursor }: FeedHead): void {
    if (position > this.position) [this.position, this.reached] = [position, cursor];
    for (const tell of this.listeners) tell();
  }

  /** Resolves once it has handled every event that was committed before the call, on this node or another. */
  async catchUp(signal?: AbortSignal): Promise<void> {
    await this.sequencer.catchUp();
    while (!(await this.runs.next())) await setTimeout(BUSY_PAUSE_MS, null, { signal });
  }

  async stop(): Promise<void> {
    const stopped = this.task.stop();
    this.stopping.abort();
    await Promise.all([stopped, this.runs.idle()]);
  }

  /** False if it is still behind, as another node is at work on it. */
  private async run(): Promise<boolean> {
    const { head } = this.sequencer;
    if (head.cursor !== this.reached && !(await this.runTo(head))) return false;
    this.behindSince = null;
    this.failure = null;
    return true;
  }

  private async runTo(head: FeedHead): Promise<boolean> {
    this.behindSince ??= performance.now();
    this.position = await readCheckpoint(this.database, this.name);
    // Another node, or a rebuild, may have come past it.
    if (this.failure && this.position >= this.failure.position) this.failure = null;
    if (this.failure && performance.now() < this.failure.retryAt) throw this.failure.error;

    while (this.position < head.position) {
      this.stopping.signal.throwIfAborted();
      const { batchSize } = this;
      try {
        const next = await this.step(batchSize, this.stopping.signal);
        if (next === null || next === this.position) return false;
        this.position = next;
        this.failure = null;
        this.batchSize = Math.min(2 * batchSize, POSITIONS_PER_BATCH);
      } catch (error) {
        if (!isUnavailable(error)) throw this.stopAtNextEvent(error);
        // A smaller batch may get past a time-out.
        this.batchSize = Math.ceil(batchSize / 2);
        throw error;
      }
    }
    this.reached = head.cursor;
    return true;
  }

  private stopAtNextEvent(cause: unknown): Error {
    const position = this.position + 1;
    const error = new Error(`It has stopped at position ${position}: ${messageOf(cause)}`);
    const backOffMs = this.failure ? Math.min(2 * this.failure.backOffMs, LONGEST_RETRY_MS) : RETRY_MS;
    this.failure = { position, error, backOffMs, retryAt: performance.now() + backOffMs };
    return error;
  }
}
