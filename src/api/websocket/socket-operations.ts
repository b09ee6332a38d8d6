import { setImmediate } from 'node:timers/promises';
import {
  createSourceEventStream,
  execute,
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  type GraphQLFormattedError,
  type GraphQLSchema,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import type { SubscriptionIterator } from '../../event-sourcing/subscriptions/subscription-iterator.js';
import { Documents } from '../documents.js';
import { coded, formatThrown, resultText } from '../errors.js';
import type { AdmissionControl } from '../limits/admission-control.js';
import type { ClientQuota, Release } from '../limits/client-quota.js';
import { observeOperation } from '../monitoring/operations.js';
import { type Carrier } from '../monitoring/request-id.js';
import type { RequestContext } from '../request-context.js';
import { Deliveries } from './deliveries.js';

/** Where an operation's results go. */
export interface OperationSink {
  /** Set once the client wants no more, and then its iterator is closed. */
  hasLeft: boolean;
  iterator?: SubscriptionIterator<object>;
  /** Sends one result, as JSON. */
  next(result: string): Promise<void>;
}

interface Subscription {
  readonly iterator: SubscriptionIterator<object>;
  readonly textOf: (value: object) => string | Promise<string>;
}

/** Takes the operations that come over sockets through the same checks as those over HTTP, and runs them. */
export class SocketOperations {
  /** Whether it takes no more. */
  closed = false;
  /** Operations that have been received and have not yet run. A subscription has, once it is open. */
  private readonly unanswered = new Set<Promise<unknown>>();
  private readonly documents = new Documents();
  private readonly deliveries = new Deliveries();

  constructor(
    private readonly admission: AdmissionControl,
    private readonly schema: () => GraphQLSchema,
  ) {}

  /** Resolves when the operation has ended: with null, or with the errors that ended it. `text` is its whole message. */
  async run(
    payload: SubscribePayload,
    text: string,
    context: RequestContext,
    sink: OperationSink,
    carrier: Carrier,
  ): Promise<GraphQLFormattedError[] | null> {
    const { request, quota } = context;
    const held: Release[] = [];
    try {
      const started = observeOperation(request, carrier, () => this.start(payload, text, context, held));
      this.unanswered.add(started);
      const answer = await started.finally(() => this.unanswered.delete(started));
      if (typeof answer === 'string') void sink.next(answer);
      else await deliver(answer, quota, sink);
      return null;
    } catch (error) {
      const errors: unknown[] = error instanceof AggregateError ? error.errors : [error];
      return errors.map((each) => formatThrown(each, request.id));
    } finally {
      for (const release of held) release();
    }
  }

  /** Resolves when every operation received so far has been answered. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.unanswered);
    // The answers are sent within this turn.
    await setImmediate();
  }

  private async start(
    { query, variables, operationName }: SubscribePayload,
    text: string,
    context: RequestContext,
    held: Release[],
  ): Promise<string | Subscription> {
    const { request, quota } = context;
    held.push(this.admission.receive(quota, text));
    const schema = this.schema();
    const document = this.documents.read(schema, query);
    const definition = getOperationAST(document, operationName);
    if (!definition) throw coded(new GraphQLError('No such operation.'), 'OPERATION_RESOLUTION_FAILURE');
    const isSubscription = definition.operation === OperationTypeNode.SUBSCRIPTION;
    if (isSubscription) held.push(quota.hold('subscriptions'));

    const operation = { schema, document, definition, variables: variables ?? {} };
    const releaseSlots = await this.admission.admit(context, operation);
    const args = { schema, document, operationName, variableValues: variables, contextValue: { ...context } };
    try {
      if (!isSubscription) return resultText(await execute(args), request.id);
      const opened = await createSourceEventStream(args);
      if (!(Symbol.asyncIterator in opened)) return resultText(opened, request.id);
      return {
        iterator: opened as SubscriptionIterator<object>,
        textOf: this.deliveries.writerFor(args, query, request.id),
      };
    } finally {
      releaseSlots();
    }
  }
}

/** Each delivery waits for its turn, and for its reader to have taken the one before. */
async function deliver(
  { iterator, textOf }: Subscription,
  quota: ClientQuota,
  sink: OperationSink,
): Promise<void> {
  sink.iterator = iterator;
  if (sink.hasLeft) await iterator.return();
  for await (const value of iterator) {
    await quota.throttle('deliveries');
    await sink.next(await textOf(value));
  }
}
