import { HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import type { Gate } from '../limits/admission-control.js';
import type { Release, Visitor } from '../limits/client-quota.js';
import { Refusal } from '../../refusal.js';
import { httpRefusal, statusOf } from '../errors.js';

const LARGE_BYTES = 16_384;

/** What a request holds. It lets go once Apollo is done with it and the reply has been taken, in either order. */
class Holdings {
  private isRunning = false;
  private isSent = false;

  constructor(
    reply: FastifyReply,
    readonly held: Release[],
  ) {
    // So a client that does not read its replies keeps its own address waiting, and no more of them pile up.
    whenSent(reply, () => {
      this.isSent = true;
      this.setRunning(this.isRunning);
    });
  }

  setRunning(isRunning: boolean): void {
    this.isRunning = isRunning;
    if (this.isSent && !isRunning) for (const release of this.held.splice(0)) release();
  }
}

interface Context {
  readonly visitor: Visitor;
  readonly holdings: Holdings;
  readonly hasLeft: () => boolean;
}

/** Apollo's context for a request: the first place in which one can be refused before it is parsed. */
export function httpContext(gate: Gate): (request: FastifyRequest, reply: FastifyReply) => Promise<Context> {
  return async (request, reply) => {
    const visitor = gate.visitorOf(request.raw);
    try {
      const received = gate.receive(visitor, request.body ?? request.url);
      await visitor.pace('requests');
      return {
        visitor,
        holdings: new Holdings(reply, [received]),
        hasLeft: () => request.raw.socket.destroyed,
      };
    } catch (refusal) {
      return withStatus(refusal, request.headers.accept);
    }
  };
}

export function httpGate(gate: Gate): ApolloServerPlugin<Context> {
  const finish = ({ contextValue }: { contextValue: Context }): Promise<void> => {
    contextValue.holdings.setRunning(false);
    return Promise.resolve();
  };
  const listener: GraphQLRequestListener<Context> = {
    async didResolveOperation({ schema, document, operation: definition, request, contextValue }) {
      if (!definition) return;
      const operation = { schema, document, definition, variables: request.variables ?? {} };
      const { visitor, holdings, hasLeft } = contextValue;
      const refused = (error: unknown): never => withStatus(error, request.http?.headers.get('accept'));
      holdings.held.push(await gate.admit(visitor, operation, hasLeft).catch(refused));
    },
    willSendResponse: finish,
  };
  return {
    requestDidStart({ contextValue }) {
      contextValue.holdings.setRunning(true);
      return Promise.resolve(listener);
    },
    unexpectedErrorProcessingRequest: ({ requestContext }) => finish(requestContext),
  };
}

/** Has every request wait its turn before its body is read. A probe of health never waits. */
export function queueArrivals(server: FastifyInstance, gate: Gate): void {
  server.addHook('onRequest', async (request, reply) => {
    const isPipelined = !reply.raw.socket;
    if (request.routeOptions.url === '/healthz' && !isPipelined) return undefined;
    const visitor = gate.visitorOf(request.raw);
    const isLarge =
      'transfer-encoding' in request.headers || Number(request.headers['content-length']) > LARGE_BYTES;
    const step = isLarge ? 'uploads' : 'arrivals';
    try {
      const release = visitor.hold('operations');
      if (isPipelined) await firstOnItsConnection(reply);
      await visitor.pace(step);
      release();
      return undefined;
    } catch (refusal) {
      // A refusal waits too, or a client that asks again at once would take all the time. One that pipelines cannot be slowed.
      if (isPipelined) request.raw.socket.destroy();
      else await visitor.pace(step);
      const { status, headers, body } = httpRefusal(refusal as Refusal, request.headers.accept);
      return reply.status(status).headers(headers).send(body);
    }
  });
}

/** Pipelined replies are sent in order, so a later request must not take a place that an earlier one needs. */
function firstOnItsConnection(reply: FastifyReply): Promise<void> {
  return new Promise<void>((resolve) => {
    reply.raw.once('socket', resolve);
    whenSent(reply, resolve);
  });
}

/** Or when it never can be. A pipelined reply is not told that its connection has closed. */
function whenSent({ raw: response, request }: FastifyReply, then: () => void): void {
  const { socket } = request.raw;
  const once = (): void => {
    response.off('close', once);
    socket.off('close', once);
    then();
  };
  response.on('close', once);
  socket.setMaxListeners(0).on('close', once);
  if (socket.destroyed) once();
}

function withStatus(error: unknown, accept: string | undefined): never {
  const { status, headers } =
    error instanceof Refusal ? statusOf(error, accept) : { status: 500, headers: {} };
  const http = { status, headers: new HeaderMap(Object.entries(headers)) };
  const cause = error as Error;
  throw new GraphQLError(cause.message, { originalError: cause, extensions: { http } });
}
