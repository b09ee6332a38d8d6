import { setImmediate } from 'node:timers/promises';
import {
  createSourceEventStream,
  execute,
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  type ExecutionResult,
  type GraphQLFormattedError,
  type GraphQLSchema,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import type { Gate } from '../limits/admission-control.js';
import type { Release, Visitor } from '../limits/client-quota.js';
import type { Feed } from '../../event-sourcing/subscriptions/subscription-iterator.js';
import { Deliveries } from './deliveries.js';
import { Documents } from '../documents.js';
import { coded, formatThrown, resultText } from '../errors.js';

/** Whoever waits for an operation's results. */
export interface Asker {
  readonly visitor: Visitor;
  /** Set once they want no more, and then their feed is closed. */
  hasLeft: boolean;
  feed?: Feed<object>;
  /** Sends one result, as JSON. */
  next(result: string): Promise<void>;
}

interface Subscription {
  readonly feed: Feed<object>;
  readonly textOf: (value: object) => string;
}

const NO_OPERATION = "operationName must name one of the document's operations, if it has several.";

/** Takes the operations that come over sockets through the same checks as those over HTTP, and runs them. */
export class SocketOperations {
  /** Whether it takes no more. */
  closed = false;
  /** Operations that have been received and have not yet run. A subscription has, once it is open. */
  private readonly unanswered = new Set<Promise<unknown>>();
  private readonly documents = new Documents();
  private readonly deliveries = new Deliveries();

  constructor(
    private readonly gate: Gate,
    private readonly schema: () => GraphQLSchema,
  ) {}

  /** Resolves when the operation has ended: with null, or with the errors that ended it. `text` is its whole message. */
  async run(payload: SubscribePayload, text: string, asker: Asker): Promise<GraphQLFormattedError[] | null> {
    const held: Release[] = [];
    try {
      const started = this.start(payload, text, asker, held);
      this.unanswered.add(started);
      const answer = await started.finally(() => this.unanswered.delete(started));
      if ('feed' in answer) await deliver(answer, asker);
      else void asker.next(resultText(answer));
      return null;
    } catch (error) {
      const errors: unknown[] = error instanceof AggregateError ? error.errors : [error];
      return errors.map(formatThrown);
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
    asker: Asker,
    held: Release[],
  ): Promise<ExecutionResult | Subscription> {
    const { visitor } = asker;
    held.push(this.gate.receive(visitor, text));
    const schema = this.schema();
    const document = this.documents.read(schema, query);
    const definition = getOperationAST(document, operationName);
    if (!definition) throw coded(new GraphQLError(NO_OPERATION), 'OPERATION_RESOLUTION_FAILURE');
    const isSubscription = definition.operation === OperationTypeNode.SUBSCRIPTION;
    if (isSubscription) held.push(visitor.hold('subscriptions'));

    const operation = { schema, document, definition, variables: variables ?? {} };
    const leaveLane = await this.gate.admit(visitor, operation, () => asker.hasLeft);
    // Nest tells a live subscription by its context, so each has its own.
    const args = { schema, document, operationName, variableValues: variables, contextValue: {} };
    try {
      if (!isSubscription) return await execute(args);
      const opened = await createSourceEventStream(args);
      if (!(Symbol.asyncIterator in opened)) return opened;
      return { feed: opened as Feed<object>, textOf: this.deliveries.writerFor(args, query) };
    } finally {
      leaveLane();
    }
  }
}

/** Each delivery waits for its turn, and for its reader to have taken the one before. */
async function deliver({ feed, textOf }: Subscription, asker: Asker): Promise<void> {
  asker.feed = feed;
  if (asker.hasLeft) await feed.return();
  for await (const value of feed) {
    await asker.visitor.pace('deliveries');
    await asker.next(textOf(value));
  }
}
