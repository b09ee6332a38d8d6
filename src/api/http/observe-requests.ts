import type { FastifyInstance } from 'fastify';
import { correlated } from '../../event-sourcing/correlation.js';
import { observeOperation } from '../monitoring/operations.js';
import { REQUEST_ID_HEADER, requestIdIn } from '../monitoring/request-id.js';

/** Gives every request its id, and each operation its span. Add it before any hook that can refuse a request. */
export function observeRequests(server: FastifyInstance): void {
  server.addHook('onRequest', ({ headers }, reply, next) => {
    const correlationId = requestIdIn(headers);
    void reply.header(REQUEST_ID_HEADER, correlationId);
    correlated({ correlationId }, next);
  });
  server.addHook('onRoute', (route) => {
    if (route.url !== '/graphql') return;
    const handle = route.handler.bind(server);
    route.handler = (request, reply) =>
      observeOperation(request.headers, () => Promise.resolve(handle(request, reply)));
  });
}
