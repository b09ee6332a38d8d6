import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { OperationTypeNode } from 'graphql';
import { Database, WAIT_IN_OUTAGE_MS } from '../../database/database.js';
import { Outage } from '../../database/errors.js';
import { accepted, Refusal, refuse } from '../../refusal.js';
import { ApiSettings } from '../api-settings.js';
import type { RequestContext } from '../request-context.js';
import { addressReader } from './address.js';
import { ClientQuota, CONCURRENCY, type Release, type Resource, type Workload } from './client-quota.js';
import { refuseLongVariables } from './lengths.js';
import { PER_ADDRESS, PER_REQUEST } from './limits.js';
import { estimateCost, type Operation, type QueryCost } from './query-cost.js';
import { RateLimiter } from './rate-limiter.js';

const HEAVY_COST = 10_000;
const FORGET_MS = 60_000;

/** Every operation comes in through here, over HTTP or WebSocket: first `receive`, and once it is valid, `admit`. */
@Injectable()
export class AdmissionControl {
  /** Told of each command or query that is refused here. */
  onRefusal: (isCommand: boolean, name: string, refusal: Refusal) => void = () => undefined;
  private readonly quotas = new Map<string, ClientQuota>();
  private readonly addressOf: (request: IncomingMessage) => string;
  private readonly rates: RateLimiter | null;

  constructor(
    { rateLimit, trustProxy }: ApiSettings,
    private readonly database: Database,
  ) {
    this.addressOf = addressReader(trustProxy);
    this.rates = rateLimit > 0 ? new RateLimiter(rateLimit) : null;
    setInterval(() => {
      for (const { address, idle } of this.quotas.values()) if (idle) this.quotas.delete(address);
    }, FORGET_MS).unref();
  }

  quotaOf(request: IncomingMessage): ClientQuota {
    return this.quotaAt(this.addressOf(request));
  }

  quotaAt(address: string): ClientQuota {
    const quota = this.quotas.get(address) ?? new ClientQuota(address, this.rates !== null);
    this.quotas.set(address, quota);
    return quota;
  }

  /** How many all addresses hold together. */
  count(what: Resource): number {
    return [...this.quotas.values()].reduce((sum, { held }) => sum + held[what], 0);
  }

  /** Makes room for a request whose document has not been parsed. Release it when it has ended. */
  receive(quota: ClientQuota, request: unknown): Release {
    return quota.hold('operations', quota.limited ? weightOf(request) : 1);
  }

  /**
   * Refuses an operation, or waits until it may run. Release it when it has. A command runs even if its client has
   * left meanwhile, and nothing else does.
   */
  async admit({ request, quota, hasLeft }: RequestContext, operation: Operation): Promise<Release> {
    request.definition = operation.definition;
    accepted(refuseLongVariables(operation.variables));
    const estimate = estimateCost(operation);
    const kind = operation.definition.operation;
    const isMutation = kind === OperationTypeNode.MUTATION;
    try {
      if (estimate.cost > PER_REQUEST.cost) throw tooCostly(estimate.cost);
      await this.rates?.charge(quota.address, estimate.fields, isMutation, request.id);
      return await this.waitForSlots(quota, kind, estimate, hasLeft);
    } catch (error) {
      if (kind !== OperationTypeNode.SUBSCRIPTION && error instanceof Refusal)
        for (const { name } of estimate.fields) this.onRefusal(isMutation, name, error);
      throw error;
    }
  }

  private async waitForSlots(
    quota: ClientQuota,
    kind: OperationTypeNode,
    estimate: QueryCost,
    hasLeft: () => boolean,
  ): Promise<Release> {
    const workload = workloadOf(kind, estimate);
    const queuedAt = performance.now();
    // A query's root fields are read all at once, so each takes a slot.
    const release = await quota.acquire(workload, workload === 'reads' ? estimate.fields.length : 1);
    const isGivenUp = kind !== OperationTypeNode.MUTATION && hasLeft();
    const isInOutage = this.database.lastOutageAt - queuedAt > WAIT_IN_OUTAGE_MS;
    if (!isGivenUp && !isInOutage) return release;

    release();
    if (isGivenUp) throw refuse('UNAVAILABLE', 'The request was given up before its turn came.');
    if (kind !== OperationTypeNode.SUBSCRIPTION) throw new Outage();
    // A subscription waits out an outage, and must not keep the queue waiting with it.
    return () => undefined;
  }
}

function workloadOf(kind: OperationTypeNode, { cost, fields }: QueryCost): Workload {
  // A subscription's cost comes later, in deliveries, which are throttled.
  if (kind === OperationTypeNode.SUBSCRIPTION) return 'reads';
  if (cost >= HEAVY_COST || fields.length > CONCURRENCY.reads) return 'heavy';
  return kind === OperationTypeNode.MUTATION ? 'commands' : 'reads';
}

/** Parsed, a request takes hundreds of bytes of memory for each word and sign. */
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
  return refuse(
    'LIMIT_EXCEEDED',
    `This operation's cost is ${cost.toLocaleString('en')}, and may be at most ${PER_REQUEST.cost.toLocaleString('en')}. Ask for fewer fields or smaller pages.`,
  );
}
