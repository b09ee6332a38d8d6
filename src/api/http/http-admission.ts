import { HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { Refusal } from '../../refusal.js';
import { formatError } from '../errors.js';
import type { AdmissionControl } from '../limits/admission-control.js';
import type { Release } from '../limits/client-quota.js';
import { readAuthorization, type RequestContext } from '../request-context.js';
import { refusalStatus } from './http-errors.js';
import { whenSent } from './queue-arrivals.js';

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
        request,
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

/** By the errors of their operations. */
const requestIds = new WeakMap<object, string>();

export function formatHttpError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  return formatError(formatted, error, requestIds.get(error as object));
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
    didEncounterErrors({ errors, contextValue }) {
      for (const error of errors) requestIds.set(error, contextValue.request.id);
      return Promise.resolve();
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

function withStatus(error: unknown, accept: string | undefined): never {
  const { status, headers } =
    error instanceof Refusal ? refusalStatus(error, accept) : { status: 500, headers: {} };
  const http = { status, headers: new HeaderMap(Object.entries(headers)) };
  const cause = error as Error;
  throw new GraphQLError(cause.message, { originalError: cause, extensions: { http } });
}
