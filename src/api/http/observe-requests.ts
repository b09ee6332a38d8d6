import type { FastifyInstance } from 'fastify';
import type { FormattedExecutionResult } from 'graphql';
import { withRequestId } from '../errors.js';
import { observeOperation } from '../monitoring/operations.js';
import { REQUEST_ID_HEADER } from '../monitoring/request-id.js';

/** Puts a request's id in its reply and in that reply's errors, and gives each operation its span. */
export function observeRequests(server: FastifyInstance): void {
  // Apollo formats an error without its request, and refuses some requests before any plugin sees them.
  server.addHook('onSend', ({ id }, reply, body, next) => {
    void reply.header(REQUEST_ID_HEADER, id);
    next(null, typeof body === 'string' && body.startsWith('{"errors":') ? withIds(body, id) : body);
  });
  server.addHook('onRoute', (route) => {
    if (route.url !== '/graphql') return;
    const handle = route.handler.bind(server);
    route.handler = (request, reply) =>
      observeOperation(request, request.headers, () => Promise.resolve(handle(request, reply)));
  });
}

function withIds(body: string, requestId: string): string {
  const { errors = [], ...rest } = JSON.parse(body) as FormattedExecutionResult;
  return JSON.stringify({ errors: errors.map((error) => withRequestId(error, requestId)), ...rest });
}
