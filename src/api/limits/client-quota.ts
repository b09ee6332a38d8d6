import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { PER_ADDRESS, rateLimited } from './limits.js';

export type Resource = 'connections' | 'sockets' | 'subscriptions' | 'operations' | 'waitingBytes';
export type Workload = 'commands' | 'reads' | 'heavy';
export type Release = () => void;

/** How many of an address's operations run at once. The rest queue, which leaves room for other addresses. */
export const CONCURRENCY: Record<Workload, number> = { commands: 16, reads: 4, heavy: 1 };
const STEPS_PER_TURN = { arrivals: 4, uploads: 1, requests: 4, deliveries: 8 };
const LONG_STEP_MS = 10;
// Work can also be slow because the database is unavailable, which is not the client's doing.
const LONGEST_COOLDOWN_MS = 1000;
// A guess: the server cannot know when a client will release something.
const RETRY_MS = 1000;

/** What one address holds of this node, and the queues in which its work waits. */
export class ClientQuota {
  readonly held: Record<Resource, number> = {
    connections: 0,
    sockets: 0,
    subscriptions: 0,
    operations: 0,
    waitingBytes: 0,
  };
  /** What its sockets have been sent and have not read. */
  backlogBytes = 0;
  private cooldownUntil = 0;
  private readonly queues = new Map<string, LimitFunction>();

  constructor(
    readonly address: string,
    readonly limited: boolean,
  ) {}

  get idle(): boolean {
    return Object.values(this.held).every((count) => count === 0);
  }

  /** Throws if the address would then hold more than it may. */
  hold(what: Resource, count = 1): Release {
    if (this.limited && this.held[what] + count > PER_ADDRESS[what]) {
      const why = `Too many ${what} are open from your address: the limit is ${PER_ADDRESS[what]}.`;
      throw rateLimited(why, RETRY_MS);
    }
    this.held[what] += count;
    return () => (this.held[what] -= count);
  }

  /**
   * Resolves for a few callers in each turn of the event loop, so that a burst cannot fill a turn. If a caller then
   * blocks the loop for long, all the address's work waits for a cooldown.
   */
  throttle(step: keyof typeof STEPS_PER_TURN): Promise<void> {
    if (!this.limited) return Promise.resolve();
    return this.enqueue<undefined>(step, STEPS_PER_TURN[step], async (admit) => {
      await setImmediate();
      while (performance.now() < this.cooldownUntil) await setTimeout(this.cooldownUntil - performance.now());
      const since = performance.now();
      admit(undefined);
      // The next tick comes once the caller has done all that it can without waiting.
      await new Promise((resolve) => process.nextTick(resolve));
      if (performance.now() - since > LONG_STEP_MS)
        this.cooldownUntil = performance.now() + cooldownAfter(since);
    });
  }

  /** Waits for slots to run in. A caller's slots are queued for together, so two callers cannot deadlock. */
  async acquire(workload: Workload, slots = 1): Promise<Release> {
    if (!this.limited) return () => undefined;
    const length = Math.min(Math.max(slots, 1), CONCURRENCY[workload]);
    const releases = await Promise.all(Array.from({ length }, () => this.acquireOne(workload)));
    return () => releases.forEach((release) => release());
  }

  private acquireOne(workload: Workload): Promise<Release> {
    return this.enqueue<Release>(workload, CONCURRENCY[workload], async (admit) => {
      const since = performance.now();
      await new Promise<void>(admit);
      if (workload === 'heavy') await setTimeout(cooldownAfter(since));
    });
  }

  /** Resolves when `task` calls `admit`. Its slot in the queue stays taken until `task` ends. */
  private enqueue<T>(
    name: string,
    slots: number,
    task: (admit: (value: T) => void) => Promise<void>,
  ): Promise<T> {
    const queue = this.queues.get(name) ?? pLimit(slots);
    this.queues.set(name, queue);
    return new Promise((admit) => void queue(task, admit));
  }
}

/** A cooldown as long as the work leaves half the time to other addresses. */
function cooldownAfter(since: number): number {
  return Math.min(performance.now() - since, LONGEST_COOLDOWN_MS);
}
