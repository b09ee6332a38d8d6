import { HeaderMap, type ApolloServerPlugin } from '@apollo/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import type { Gate } from '../limits/gate.js';
import type { Release, Visitor } from '../limits/visitor.js';
import { Refusal } from '../rules/refusal.js';
import { httpRefusal, statusOf } from './errors.js';

interface Context {
  readonly visitor: Visitor;
  readonly reply: FastifyReply;
  /** What the request holds until Apollo starts on it. */
  readonly received: Release[];
  /** What it holds from then on, since the work goes on even if the client leaves. */
  readonly held: Release[];
}

/** Apollo's context for a request: the first place in which one can be refused before it is parsed. */
export function httpContext(gate: Gate): (request: FastifyRequest, reply: FastifyReply) => Promise<Context> {
  return async (request, reply) => {
    const visitor = gate.visitorOf(request.raw);
    const received = [await gate.receive(visitor, request.body ?? request.url).catch(withStatus)];
    await firstOnItsConnection(reply);
    whenSent(reply, () => received.pop()?.());
    return { visitor, reply, received, held: [] };
  };
}

export function httpGate(gate: Gate): ApolloServerPlugin<Context> {
  // A client that does not read its replies keeps its own address waiting, and no more of them pile up.
  const letGo = ({ contextValue: { reply, held } }: { contextValue: Context }): Promise<void> => {
    whenSent(reply, () => held.splice(0).forEach((release) => release()));
    return Promise.resolve();
  };
  return {
    requestDidStart({ contextValue: { visitor, reply, received, held } }) {
      held.push(...received.splice(0));
      return Promise.resolve({
        async didResolveOperation({ schema, document, operation: definition, request: { variables = {} } }) {
          if (!definition) return;
          const hasLeft = (): boolean => reply.request.raw.socket.destroyed;
          held.push(
            await gate.admit(visitor, { schema, document, definition, variables }, hasLeft).catch(withStatus),
          );
        },
        willSendResponse: letGo,
      });
    },
    unexpectedErrorProcessingRequest: ({ requestContext }) => letGo(requestContext),
  };
}

/** Has requests for pages, metrics and readiness wait their turn too. A probe of health costs nothing, and never does. */
export function gateOtherRoutes(server: FastifyInstance, gate: Gate): void {
  server.addHook('onRequest', async (request, reply) => {
    if (['/graphql', '/healthz'].includes(request.routeOptions.url ?? '')) return undefined;
    try {
      const release = await gate.receive(gate.visitorOf(request.raw), request.url);
      await firstOnItsConnection(reply);
      whenSent(reply, release);
      return undefined;
    } catch (refusal) {
      const { status, headers, body } = httpRefusal(refusal as Refusal);
      return reply.status(status).headers(headers).send(body);
    }
  });
}

/** Pipelined replies are sent in order, so a later request must not take a place that an earlier one needs. */
async function firstOnItsConnection(reply: FastifyReply): Promise<void> {
  if (reply.raw.socket) return;
  await new Promise<void>((resolve) => {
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

function withStatus(error: unknown): never {
  const { status, headers } = error instanceof Refusal ? statusOf(error) : { status: 500, headers: {} };
  const http = { status, headers: new HeaderMap(Object.entries(headers)) };
  const cause = error as Error;
  throw new GraphQLError(cause.message, { originalError: cause, extensions: { http } });
}
