import { HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import { Refusal } from '../../refusal.js';
import { httpRefusal, statusOf } from '../errors.js';
import type { AdmissionControl } from '../limits/admission-control.js';
import type { Release } from '../limits/client-quota.js';
import { readAuthorization, type RequestContext } from '../request-context.js';

const LARGE_BYTES = 16_384;

/** The resources that a request holds. They are released once Apollo is done with it and the client has read the reply. */
class HeldResources {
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

interface HttpContext extends RequestContext {
  readonly resources: HeldResources;
}

/** Apollo's context for a request: the first place in which one can be refused before it is parsed. */
export function httpContext(
  admission: AdmissionControl,
): (request: FastifyRequest, reply: FastifyReply) => Promise<HttpContext> {
  return async (request, reply) => {
    const quota = admission.quotaOf(request.raw);
    try {
      const received = admission.receive(quota, request.body ?? request.url);
      await quota.throttle('requests');
      return {
        quota,
        authorization: readAuthorization(request.headers.authorization),
        resources: new HeldResources(reply, [received]),
        hasLeft: () => request.raw.socket.destroyed,
      };
    } catch (refusal) {
      return withStatus(refusal, request.headers.accept);
    }
  };
}

export function admissionPlugin(admission: AdmissionControl): ApolloServerPlugin<HttpContext> {
  const finish = ({ contextValue }: { contextValue: HttpContext }): Promise<void> => {
    contextValue.resources.setRunning(false);
    return Promise.resolve();
  };
  const listener: GraphQLRequestListener<HttpContext> = {
    async didResolveOperation({ schema, document, operation: definition, request, contextValue }) {
      if (!definition) return;
      const operation = { schema, document, definition, variables: request.variables ?? {} };
      const refused = (error: unknown): never => withStatus(error, request.http?.headers.get('accept'));
      contextValue.resources.held.push(await admission.admit(contextValue, operation).catch(refused));
    },
    willSendResponse: finish,
  };
  return {
    requestDidStart({ contextValue }) {
      contextValue.resources.setRunning(true);
      return Promise.resolve(listener);
    },
    unexpectedErrorProcessingRequest: ({ requestContext }) => finish(requestContext),
  };
}

/** Has every request wait its turn before its body is read. A probe of health never waits. */
export function queueArrivals(server: FastifyInstance, admission: AdmissionControl): void {
  server.addHook('onRequest', async (request, reply) => {
    const isPipelined = !reply.raw.socket;
    if (request.routeOptions.url === '/healthz' && !isPipelined) return undefined;
    const quota = admission.quotaOf(request.raw);
    const isLarge =
      'transfer-encoding' in request.headers || Number(request.headers['content-length']) > LARGE_BYTES;
    const step = isLarge ? 'uploads' : 'arrivals';
    try {
      const release = quota.hold('operations');
      if (isPipelined) await firstOnItsConnection(reply);
      await quota.throttle(step);
      release();
      return undefined;
    } catch (refusal) {
      // Rejected requests are queued as well, so that a flood of them cannot starve other clients.
      // Queueing does not slow a client that pipelines, so its connection is closed.
      if (isPipelined) request.raw.socket.destroy();
      else await quota.throttle(step);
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

/** Calls back when the reply has been sent or its connection has closed, which a pipelined reply is not told of. */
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
