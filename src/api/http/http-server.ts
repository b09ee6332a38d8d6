import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { messageOf, SetupError } from '../../database/errors.js';
import { ApiSettings } from '../api-settings.js';
import { clientAt } from '../limits/address.js';
import { AdmissionControl } from '../limits/admission-control.js';
import { PER_REQUEST } from '../limits/limits.js';
import { requestIdIn } from '../monitoring/request-id.js';
import { SocketServer } from '../websocket/socket-server.js';
import { localOrigin, networkOrigins } from './addresses.js';
import { addHeaders } from './headers.js';
import { observeRequests } from './observe-requests.js';
import { OriginPolicy } from './origins.js';
import { normalisePaths } from './paths.js';
import { queueArrivals } from './queue-arrivals.js';
import { Request } from './request.js';

/** How long a request may take to arrive. */
const REQUEST_TIMEOUT_MS = 30_000;
/** How long a connection may stay open with nothing sent or read. */
const IDLE_TIMEOUT_MS = 60_000;
/** How long a server that is stopping waits for a slow client. Longer than any command takes. */
const DRAIN_TIMEOUT_MS = 15_000;

export interface Listening {
  /** Where this machine reaches its GraphQL. */
  readonly url: string;
  /** Where other machines reach its web client, if it listens on every address. */
  readonly onNetwork: readonly string[];
  /** Answers the requests that it has, and closes the application. */
  stop(): Promise<void>;
}

export function createAdapter(): FastifyAdapter {
  return new FastifyAdapter({
    genReqId: ({ headers }: IncomingMessage) => requestIdIn(headers),
    bodyLimit: PER_REQUEST.bytes,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: IDLE_TIMEOUT_MS,
    http: { IncomingMessage: Request, headersTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 5000 },
  });
}

/** Adds what comes before every route: the base path, the request's id, the headers, and the limits on connections and requests. */
export function addHttpHooks(app: NestFastifyApplication): void {
  const settings = app.get(ApiSettings);
  const http = app.getHttpServer();
  const fastify = app.getHttpAdapter().getInstance();
  // Behind a proxy, connections are the proxy's.
  if (settings.trustProxy === 0) http.on('connection', countedBy(app.get(AdmissionControl)));
  normalisePaths(http, settings.basePath ?? '');
  observeRequests(fastify);
  addHeaders(fastify, app.get(OriginPolicy));
  queueArrivals(fastify, app.get(AdmissionControl));
}

export async function listen(app: NestFastifyApplication): Promise<Listening> {
  const settings = app.get(ApiSettings);
  const { host, basePath = '' } = settings;
  const http = app.getHttpServer();
  const fastify = app.getHttpAdapter().getInstance();
  const closeIdle = idleCloser(http);
  const stop = async (): Promise<void> => {
    // A connection that is busy now would otherwise be kept alive after its reply, and hold the stop up.
    const closing = setInterval(closeIdle, 50);
    const deadline = setTimeout(DRAIN_TIMEOUT_MS, undefined, { ref: false }).then(() =>
      http.closeAllConnections(),
    );
    await Promise.all([app.get(SocketServer).close(deadline), fastify.close()]);
    clearInterval(closing);
    await app.close();
  };

  await app.init();
  try {
    // Nest's own `listen` would log the error before it could be explained.
    await fastify.listen({ port: settings.port, host });
  } catch (error) {
    await stop();
    throw cannotListen(error, settings);
  }
  const { port } = http.address() as AddressInfo;
  const onNetwork = networkOrigins(host, port).map((origin) => `${origin}${basePath}/`);
  return { url: `${localOrigin(host, port)}${basePath}/graphql`, onNetwork, stop };
}

/** Node does not count a connection as idle before its first request, and browsers open some ahead of need. */
function idleCloser(http: Server): () => void {
  const sockets = new Set<Socket>();
  http.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  return () => {
    http.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  };
}

function countedBy(admission: AdmissionControl): (socket: Socket) => void {
  return (socket) => {
    try {
      socket.once('close', admission.quotaAt(clientAt(socket.remoteAddress ?? '') ?? '').hold('connections'));
    } catch {
      socket.destroy();
    }
  };
}

function cannotListen(error: unknown, { port, host }: ApiSettings): SetupError {
  return new SetupError(
    (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
      ? `Port ${port} is in use. Stop what is using it, or choose another with --port or PORT.`
      : `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Choose another --host or --port.`,
  );
}
