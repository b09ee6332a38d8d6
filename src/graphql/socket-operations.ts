import { setImmediate } from 'node:timers/promises';
import {
  createSourceEventStream,
  execute,
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
  type GraphQLSchema,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import type { Gate } from '../limits/gate.js';
import type { Release, Visitor } from '../limits/visitor.js';
import { messageOf } from '../store/errors.js';
import { formatError } from './errors.js';
import { PARSE_OPTIONS, VALIDATION_OPTIONS, VALIDATION_RULES } from './validation.js';

/** Whoever waits for an operation's results. */
export interface Asker {
  readonly visitor: Visitor;
  /** Aborted when they want no more. */
  readonly signal: AbortSignal;
  next(result: FormattedExecutionResult): Promise<void>;
}

const NO_OPERATION = "operationName must name one of the document's operations, if it has several.";

/** Takes the operations that come over sockets through the same checks as those over HTTP, and runs them. */
export class SocketOperations {
  /** Whether it takes no more. */
  closed = false;
  /** Operations that have been received and have not yet run. A subscription has, once it is open. */
  private readonly unanswered = new Set<Promise<unknown>>();

  constructor(
    private readonly gate: Gate,
    private readonly schema: () => GraphQLSchema,
  ) {}

  /** Resolves when the operation has ended: with null, or with the errors that ended it. `text` is its whole message. */
  async run(payload: SubscribePayload, text: string, asker: Asker): Promise<GraphQLFormattedError[] | null> {
    const held: Release[] = [];
    try {
      const answer = this.start(payload, text, asker, held);
      this.unanswered.add(answer);
      const { args, result } = await answer.finally(() => this.unanswered.delete(answer));
      if (Symbol.asyncIterator in result) await deliver(result, args, asker);
      else void asker.next(formatted(result));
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
    { visitor, signal }: Asker,
    held: Release[],
  ): Promise<{ args: ExecutionArgs; result: ExecutionResult | AsyncIterable<unknown> }> {
    held.push(this.gate.receive(visitor, text));
    const schema = this.schema();
    const document = read(schema, query);
    const definition = getOperationAST(document, operationName);
    if (!definition) throw coded(new GraphQLError(NO_OPERATION), 'OPERATION_RESOLUTION_FAILURE');
    const isSubscription = definition.operation === OperationTypeNode.SUBSCRIPTION;
    if (isSubscription) held.push(visitor.hold('subscriptions'));

    const operation = { schema, document, definition, variables: variables ?? {} };
    const leaveLane = await this.gate.admit(visitor, operation, () => signal.aborted);
    // Nest tells a live subscription by its context, so each has its own.
    const args = { schema, document, operationName, variableValues: variables, contextValue: {} };
    try {
      return { args, result: await (isSubscription ? createSourceEventStream(args) : execute(args)) };
    } finally {
      leaveLane();
    }
  }
}

/** Each delivery waits for its turn, and for its reader to have taken the one before. */
async function deliver(stream: AsyncIterable<unknown>, args: ExecutionArgs, asker: Asker): Promise<void> {
  const source = stream[Symbol.asyncIterator]();
  const stop = (): void => void source.return?.();
  if (asker.signal.aborted) stop();
  asker.signal.addEventListener('abort', stop);
  for await (const rootValue of { [Symbol.asyncIterator]: () => source }) {
    await asker.visitor.pace('deliveries');
    await asker.next(formatted(await execute({ ...args, rootValue })));
  }
}

function read(schema: GraphQLSchema, query: string): DocumentNode {
  let document: DocumentNode;
  try {
    document = parse(query, PARSE_OPTIONS);
  } catch (error) {
    throw coded(
      error instanceof GraphQLError ? error : new GraphQLError(messageOf(error)),
      'GRAPHQL_PARSE_FAILED',
    );
  }
  const errors = validate(schema, document, [...specifiedRules, ...VALIDATION_RULES], VALIDATION_OPTIONS);
  if (errors.length > 0)
    throw new AggregateError(errors.map((each) => coded(each, 'GRAPHQL_VALIDATION_FAILED')));
  return document;
}

function coded(error: GraphQLError, code: string): GraphQLError {
  error.extensions.code = code;
  return error;
}

function formatted({ data, errors }: ExecutionResult): FormattedExecutionResult {
  return { data, errors: errors?.map(formatThrown) };
}

function formatThrown(thrown: unknown): GraphQLFormattedError {
  const error =
    thrown instanceof GraphQLError
      ? thrown
      : new GraphQLError(messageOf(thrown), { originalError: thrown as Error });
  return formatError(error.toJSON(), error);
}
