import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { PER_ADDRESS, rateLimited } from './limits.js';

export type Holding = 'connections' | 'sockets' | 'subscriptions' | 'operations' | 'waitingBytes';
export type Lane = 'commands' | 'reads' | 'heavy';
export type Release = () => void;

/** How many of an address's operations run at once. The rest wait, so that other addresses' need not. */
export const WIDTHS: Record<Lane, number> = { commands: 16, reads: 4, heavy: 1 };
const STEPS_PER_TURN = { arrivals: 4, uploads: 1, requests: 4, deliveries: 8 };
const LONG_STEP_MS = 10;
// Work that was only waiting for an absent database must not be charged in full.
const LONGEST_REST_MS = 1000;
// Nothing says when a client will let go of something.
const RETRY_MS = 1000;

/** What one address holds of this node. */
export class Visitor {
  readonly held: Record<Holding, number> = {
    connections: 0,
    sockets: 0,
    subscriptions: 0,
    operations: 0,
    waitingBytes: 0,
  };
  /** What its sockets have been sent and have not taken. */
  backlogBytes = 0;
  private restsUntil = 0;
  private readonly queues = new Map<string, LimitFunction>();

  constructor(
    readonly address: string,
    readonly limited: boolean,
  ) {}

  get idle(): boolean {
    return Object.values(this.held).every((count) => count === 0);
  }

  hold(what: Holding, count = 1): Release {
    if (this.limited && this.held[what] + count > PER_ADDRESS[what]) {
      const why = `Too many ${what} are open from your address: the limit is ${PER_ADDRESS[what]}.`;
      throw rateLimited(why, RETRY_MS);
    }
    this.held[what] += count;
    return () => (this.held[what] -= count);
  }

  /**
   * Lets a few callers on in each turn of the event loop, so that a burst cannot take the whole of one. If a caller
   * then keeps the loop for long, the whole address rests.
   */
  pace(step: keyof typeof STEPS_PER_TURN): Promise<void> {
    if (!this.limited) return Promise.resolve();
    return this.inQueue<undefined>(step, STEPS_PER_TURN[step], async (letOn) => {
      await setImmediate();
      while (performance.now() < this.restsUntil) await setTimeout(this.restsUntil - performance.now());
      const since = performance.now();
      letOn(undefined);
      // The next tick comes once the caller has done all that it can without waiting.
      await new Promise((resolve) => process.nextTick(resolve));
      if (performance.now() - since > LONG_STEP_MS) this.restsUntil = performance.now() + restAfter(since);
    });
  }

  /** Waits for places in a lane. They are asked for side by side, so two callers never each hold half. */
  async enter(lane: Lane, places = 1): Promise<Release> {
    if (!this.limited) return () => undefined;
    const length = Math.min(Math.max(places, 1), WIDTHS[lane]);
    const releases = await Promise.all(Array.from({ length }, () => this.placeIn(lane)));
    return () => releases.forEach((release) => release());
  }

  /** After heavy work the place rests. */
  private placeIn(lane: Lane): Promise<Release> {
    return this.inQueue<Release>(lane, WIDTHS[lane], async (letOn) => {
      const since = performance.now();
      await new Promise<void>(letOn);
      if (lane === 'heavy') await setTimeout(restAfter(since));
    });
  }

  /** Resolves when `turn` lets its caller on. The place is kept until `turn` ends. */
  private inQueue<T>(
    name: string,
    width: number,
    turn: (letOn: (value: T) => void) => Promise<void>,
  ): Promise<T> {
    const queue = this.queues.get(name) ?? pLimit(width);
    this.queues.set(name, queue);
    return new Promise((letOn) => void queue(turn, letOn));
  }
}

/** Resting for as long as the work took leaves others half the time. */
function restAfter(since: number): number {
  return Math.min(performance.now() - since, LONGEST_REST_MS);
}
