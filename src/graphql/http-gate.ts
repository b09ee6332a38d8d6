import { HeaderMap, type ApolloServerPlugin } from '@apollo/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import type { Gate } from '../limits/gate.js';
import type { Release, Visitor } from '../limits/visitor.js';
import { Refusal } from '../rules/refusal.js';

interface Context {
  readonly visitor: Visitor;
  readonly reply: FastifyReply;
  /** What to let go of once the reply has been sent. */
  readonly held: Release[];
}

/** Apollo's context for a request: the first place in which one can be refused before it is parsed. */
export function httpContext(gate: Gate): (request: FastifyRequest, reply: FastifyReply) => Promise<Context> {
  return async (request, reply) => {
    const visitor = gate.visitorOf(request.raw);
    const release = await gate.receive(visitor, request.body ?? request.url).catch(withStatus);
    const held = [release];
    // Once Apollo starts on a request it takes this over, as the work goes on even if the client leaves.
    whenSent(reply, () => held.pop()?.());
    return { visitor, reply, held };
  };
}

export function httpGate(gate: Gate): ApolloServerPlugin<Context> {
  return {
    requestDidStart({ contextValue: { visitor, reply, held: received } }) {
      const held = received.splice(0);
      return Promise.resolve({
        async didResolveOperation({ schema, document, operation: definition, request: { variables = {} } }) {
          if (!definition) return;
          const hasLeft = (): boolean => reply.request.raw.socket.destroyed;
          held.push(
            await gate.admit(visitor, { schema, document, definition, variables }, hasLeft).catch(withStatus),
          );
        },
        // A client that does not read its replies keeps its own address waiting, and no more of them pile up.
        willSendResponse() {
          whenSent(reply, () => held.splice(0).forEach((release) => release()));
          return Promise.resolve();
        },
      });
    },
  };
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
  const { retryAfterMs } = (error instanceof Refusal ? error.details : {}) as { retryAfterMs?: number };
  const http =
    retryAfterMs === undefined
      ? { status: 400 }
      : { status: 429, headers: new HeaderMap([['retry-after', `${Math.ceil(retryAfterMs / 1000)}`]]) };
  const cause = error as Error;
  throw new GraphQLError(cause.message, { originalError: cause, extensions: { http } });
}
