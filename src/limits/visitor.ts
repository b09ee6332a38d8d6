import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { PER_ADDRESS, rateLimited } from './limits.js';

export type Holding = 'connections' | 'sockets' | 'subscriptions' | 'operations';
export type Lane = 'commands' | 'reads' | 'heavy';
export type Release = () => void;

/** How many of an address's operations run at once. The rest wait, so that other addresses' need not. */
const WIDTHS: Record<Lane, number> = { commands: 64, reads: 4, heavy: 1 };
const STEPS_PER_TURN = 8;
const LONGEST_REST_MS = 1000;
// Nothing says when a client will let go of something.
const RETRY_MS = 1000;

/** What one address holds of this node. */
export class Visitor {
  readonly held: Record<Holding, number> = { connections: 0, sockets: 0, subscriptions: 0, operations: 0 };
  /** What its sockets have been sent and have not taken. */
  backlogBytes = 0;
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

  /** Lets a few callers on in each turn of the event loop, so that a burst cannot take the whole of one. */
  async pace(step: 'requests' | 'deliveries'): Promise<void> {
    if (this.limited) await this.queue(step, STEPS_PER_TURN)(setImmediate);
  }

  /** Waits for a place in a lane. After heavy work the lane rests for as long again, which leaves others half the time. */
  enter(lane: Lane): Promise<Release> {
    if (!this.limited) return Promise.resolve(() => undefined);
    return new Promise((entered) => {
      void this.queue(
        lane,
        WIDTHS[lane],
      )(async () => {
        const since = performance.now();
        await new Promise<void>((leave) => entered(leave));
        if (lane === 'heavy') await setTimeout(Math.min(performance.now() - since, LONGEST_REST_MS));
      });
    });
  }

  private queue(name: string, width: number): LimitFunction {
    const queue = this.queues.get(name) ?? pLimit(width);
    this.queues.set(name, queue);
    return queue;
  }
}
