import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Refusal } from '../../refusal.js';
import type { AdmissionControl } from '../limits/admission-control.js';
import { httpRefusal } from './http-errors.js';

const LARGE_BYTES = 16_384;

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
      const { status, headers, body } = httpRefusal(refusal as Refusal, request.id, request.headers.accept);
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
export function whenSent({ raw: response, request }: FastifyReply, then: () => void): void {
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
