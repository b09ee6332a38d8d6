import type { IncomingMessage } from 'node:http';
import { OperationTypeNode } from 'graphql';
import { accepted, refuse, Refusal } from '../../refusal.js';
import { WAIT_IN_OUTAGE_MS, type Database } from '../../database/database.js';
import { Outage } from '../../database/errors.js';
import { addressReader, type TrustedProxies } from './address.js';
import { billFor, type Bill, type Operation } from './query-cost.js';
import { refuseLongVariables } from './lengths.js';
import { PER_ADDRESS, PER_REQUEST } from './limits.js';
import { Rates } from './rate-limiter.js';
import { Visitor, WIDTHS, type Holding, type Lane, type Release } from './client-quota.js';

export interface GateSettings {
  /** Commands a minute from one address. 0 lifts every limit on an address. */
  readonly rateLimit: number;
  readonly trustProxy: TrustedProxies;
}

const HEAVY_COST = 10_000;
const FORGET_MS = 60_000;

/** Every operation comes in through here, over HTTP or WebSocket: first `receive`, and once it is valid, `admit`. */
export class Gate {
  /** Told of each command that is turned away. */
  onRefusal: (command: string, refusal: Refusal) => void = () => undefined;
  private readonly visitors = new Map<string, Visitor>();
  private readonly addressOf: (request: IncomingMessage) => string;
  private readonly rates: Rates | null;

  constructor(
    { rateLimit, trustProxy }: GateSettings,
    private readonly database: Database,
  ) {
    this.addressOf = addressReader(trustProxy);
    this.rates = rateLimit > 0 ? new Rates(rateLimit) : null;
    setInterval(() => {
      for (const { address, idle } of this.visitors.values()) if (idle) this.visitors.delete(address);
    }, FORGET_MS).unref();
  }

  visitorOf(request: IncomingMessage): Visitor {
    return this.visitorAt(this.addressOf(request));
  }

  visitorAt(address: string): Visitor {
    const visitor = this.visitors.get(address) ?? new Visitor(address, this.rates !== null);
    this.visitors.set(address, visitor);
    return visitor;
  }

  /** How many all addresses hold together. */
  count(what: Holding): number {
    return [...this.visitors.values()].reduce((sum, { held }) => sum + held[what], 0);
  }

  /** Makes room for a request whose document has not been parsed. Release it when it has ended. */
  receive(visitor: Visitor, request: unknown): Release {
    return visitor.hold('operations', visitor.limited ? weightOf(request) : 1);
  }

  /**
   * Refuses an operation, or waits until it may run. Release it when it has. A command runs even if its client has
   * left meanwhile, and nothing else does.
   */
  async admit(visitor: Visitor, operation: Operation, hasLeft: () => boolean): Promise<Release> {
    accepted(refuseLongVariables(operation.variables));
    const bill = billFor(operation);
    const kind = operation.definition.operation;
    const isMutation = kind === OperationTypeNode.MUTATION;
    try {
      if (bill.cost > PER_REQUEST.cost) throw tooCostly(bill.cost);
      await this.rates?.charge(visitor.address, bill.fields, isMutation);
      return await this.waitForLane(visitor, kind, bill, hasLeft);
    } catch (error) {
      if (isMutation && error instanceof Refusal)
        for (const field of bill.fields) this.onRefusal(field, error);
      throw error;
    }
  }

  private async waitForLane(
    visitor: Visitor,
    kind: OperationTypeNode,
    bill: Bill,
    hasLeft: () => boolean,
  ): Promise<Release> {
    const lane = laneFor(kind, bill);
    const queuedAt = performance.now();
    // A query's root fields are read all at once, so each takes a place.
    const release = await visitor.enter(lane, lane === 'reads' ? bill.fields.length : 1);
    const isGivenUp = kind !== OperationTypeNode.MUTATION && hasLeft();
    const isInOutage = this.database.awayAt - queuedAt > WAIT_IN_OUTAGE_MS;
    if (!isGivenUp && !isInOutage) return release;

    release();
    if (isGivenUp) throw refuse('UNAVAILABLE', 'The request was given up before its turn came.');
    if (kind !== OperationTypeNode.SUBSCRIPTION) throw new Outage();
    // A feed waits out an outage, and must not keep the queue waiting with it.
    return () => undefined;
  }
}

function laneFor(kind: OperationTypeNode, { cost, fields }: Bill): Lane {
  // A subscription's cost comes later, in deliveries, which are paced.
  if (kind === OperationTypeNode.SUBSCRIPTION) return 'reads';
  if (cost >= HEAVY_COST || fields.length > WIDTHS.reads) return 'heavy';
  return kind === OperationTypeNode.MUTATION ? 'commands' : 'reads';
}

/** Parsed, a request takes memory by its words and signs, hundreds of bytes for each. */
function weightOf(request: unknown): number {
  try {
    const text = typeof request === 'string' ? request : JSON.stringify(request ?? null);
    const marks = text.match(/\w+|[^\w\s]/g)?.length ?? 0;
    return Math.ceil(Math.max(text.length / PER_ADDRESS.operationBytes, marks / PER_ADDRESS.operationMarks));
  } catch {
    // It is nested deeper than the stack.
    return Math.ceil(PER_REQUEST.bytes / PER_ADDRESS.operationMarks);
  }
}

function tooCostly(cost: number): Refusal {
  const [asked, most] = [cost, PER_REQUEST.cost].map((each) => each.toLocaleString('en'));
  return refuse(
    'LIMIT_EXCEEDED',
    `This operation's cost is ${asked ?? ''}, and may be at most ${most ?? ''}. Ask for fewer fields or smaller pages.`,
  );
}
