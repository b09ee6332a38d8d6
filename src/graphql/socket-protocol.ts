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
  type GraphQLFormattedError,
  type GraphQLSchema,
} from 'graphql';
import { makeServer, type Server, type SubscribePayload } from 'graphql-ws';
import type { Gate } from '../limits/gate.js';
import type { Release, Visitor } from '../limits/visitor.js';
import { messageOf } from '../store/errors.js';
import { formatError } from './errors.js';
import { PARSE_OPTIONS, VALIDATION_OPTIONS, VALIDATION_RULES } from './validation.js';

/** An operation's context. Nest tells a live subscription by it, so each has its own. */
interface Context {
  readonly visitor: Visitor;
  /** Gives up its place in a lane. */
  readonly leave: Release;
}

/** Takes the operations that come over sockets through the same checks as those over HTTP, and runs them. */
export class SocketProtocol {
  readonly server: Server<Visitor> = makeServer<undefined, Visitor>({
    onSubscribe: (socket, id, payload) =>
      this.prepare(socket.extra, payload, () => !(id in socket.subscriptions)),
    execute: (args) => run(args, execute),
    subscribe: (args) => run(args, subscribe),
    onNext: (_context, _id, _payload, _args, { data, errors }) => ({
      data,
      errors: errors && formatAll(errors),
    }),
    onError: (_context, _id, _payload, errors) => formatAll(errors),
    onComplete: (_context, _id, payload) => this.end(payload),
  });
  /** What each operation holds until it ends. */
  private readonly held = new WeakMap<SubscribePayload, Release[]>();
  /** Operations that have been received and have not yet run. A subscription has, once it is open. */
  private readonly unanswered = new Set<Promise<void>>();

  constructor(
    private readonly gate: Gate,
    private readonly schema: () => GraphQLSchema,
  ) {}

  /** Resolves when every operation received so far has been answered. */
  async drain(): Promise<void> {
    await Promise.all(this.unanswered);
    // The library sends a result once it has been returned.
    await setImmediate();
  }

  private async prepare(
    visitor: Visitor,
    payload: SubscribePayload,
    hasLeft: () => boolean,
  ): Promise<ExecutionArgs | GraphQLError[]> {
    const { query, variables, operationName } = payload;
    const schema = this.schema();
    const held: Release[] = [];
    this.held.set(payload, held);
    const answered = this.expectAnswer();
    try {
      held.push(await this.gate.receive(visitor, payload));
      const document = read(schema, query);
      const definition = getOperationAST(document, operationName);
      if (!definition) throw coded(new GraphQLError(NO_OPERATION), 'OPERATION_RESOLUTION_FAILURE');
      if (definition.operation === OperationTypeNode.SUBSCRIPTION) held.push(visitor.hold('subscriptions'));
      const operation = { schema, document, definition, variables: variables ?? {} };
      const release = await this.gate.admit(visitor, operation, hasLeft);
      const contextValue: Context = { visitor, leave: () => [release, answered].forEach((each) => each()) };
      return { schema, document, operationName, variableValues: variables, contextValue };
    } catch (error) {
      this.end(payload);
      answered();
      const errors: unknown[] = error instanceof AggregateError ? error.errors : [error];
      return errors.map((each) =>
        each instanceof GraphQLError
          ? each
          : new GraphQLError(messageOf(each), { originalError: each as Error }),
      );
    }
  }

  private expectAnswer(): Release {
    let resolve: Release;
    const answer = new Promise<void>((done) => (resolve = done));
    this.unanswered.add(answer);
    return () => {
      this.unanswered.delete(answer);
      resolve();
    };
  }

  private end(payload: SubscribePayload): void {
    for (const release of this.held.get(payload)?.splice(0) ?? []) release();
  }
}

const NO_OPERATION = "operationName must name one of the document's operations, if it has several.";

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

async function run<Result>(
  args: ExecutionArgs,
  start: (args: ExecutionArgs) => Result,
): Promise<Awaited<Result>> {
  try {
    return await start(args);
  } finally {
    (args.contextValue as Context).leave();
  }
}

/** As GraphQL's own, but each delivery waits for its turn. */
async function subscribe(
  args: ExecutionArgs,
): Promise<ExecutionResult | AsyncIterableIterator<ExecutionResult>> {
  const stream = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in stream)) return stream;
  const source = stream[Symbol.asyncIterator]();
  const results: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      const step = await source.next();
      if (step.done) return step;
      await (args.contextValue as Context).visitor.pace('deliveries');
      return { value: await execute({ ...args, rootValue: step.value }) };
    },
    async return() {
      await source.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => results,
  };
  return results;
}

function coded(error: GraphQLError, code: string): GraphQLError {
  error.extensions.code = code;
  return error;
}

function formatAll(errors: readonly GraphQLError[]): GraphQLFormattedError[] {
  return errors.map((error) => formatError(error.toJSON(), error));
}
