import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import fastifyStatic from '@fastify/static';
import { queueArrivals } from './api/http/http-admission.js';
import { PLAYGROUND_FOLDER } from './api/playground.js';
import { Sockets } from './api/websocket/socket-server.js';
import { clientAt } from './api/limits/address.js';
import { Gate } from './api/limits/admission-control.js';
import { PER_REQUEST } from './api/limits/limits.js';
import { READ_MODELS } from './projections/index.js';
import { messageOf, SetupError } from './database/errors.js';
import { EventStore } from './event-sourcing/event-store.js';
import { openDatabase } from './database/open-database.js';
import { localOrigin, networkOrigins } from './api/http/addresses.js';
import { AppModule } from './app.module.js';
import { acceptBasePath } from './api/http/base-path.js';
import { addHeaders } from './api/http/headers.js';
import { JsonLogger } from './api/monitoring/logger.js';
import { Request } from './api/http/request.js';
import type { Settings } from './settings.js';
import { UpkeepRoute } from './admin/admin.controller.js';
import { webClient } from './api/http/web-client.js';

export interface RunningServer {
  /** Where this machine reaches its GraphQL. */
  readonly url: string;
  /** Where other machines reach its web client, if it listens on every address. */
  readonly onNetwork: readonly string[];
  /** Where the data lives, in words. */
  readonly place: string;
  stop(): Promise<void>;
}

/** How long a request may take to arrive, and a connection may wait with nothing sent or taken. */
const ARRIVAL_MS = 30_000;
const SILENCE_MS = 60_000;
/** How long a server that is stopping waits for a slow client. Longer than any command takes. */
const FAREWELL_MS = 15_000;

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { basePath = '' } = settings;
  const opened = await openDatabase(settings, [...READ_MODELS.keys()]);
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.on(opened.database, settings),
    new FastifyAdapter({
      bodyLimit: PER_REQUEST.bytes,
      requestTimeout: ARRIVAL_MS,
      connectionTimeout: SILENCE_MS,
      http: { IncomingMessage: Request, headersTimeout: ARRIVAL_MS, connectionsCheckingInterval: 5000 },
    }),
    {
      logger: new JsonLogger(settings.logLevel),
      // Nest would add a parser for forms, which any site's page can post.
      bodyParser: false,
      abortOnError: false,
    },
  );
  const http = app.getHttpServer();
  const fastify = app.getHttpAdapter().getInstance();
  // Behind a proxy, connections are the proxy's.
  if (settings.trustProxy === 0) http.on('connection', countedBy(app.get(Gate)));
  acceptBasePath(http, basePath);
  addHeaders(fastify, settings.corsOrigins);
  queueArrivals(fastify, app.get(Gate));
  await app.register(fastifyStatic, { root: PLAYGROUND_FOLDER, prefix: '/playground/' });
  await app.register(webClient, { basePath });

  const closeIdle = idleCloser(http);
  const stop = async (): Promise<void> => {
    // A connection that is busy now would otherwise be kept alive after its reply, and hold the stop up.
    const hangUp = setInterval(closeIdle, 50);
    const enough = setTimeout(FAREWELL_MS, undefined, { ref: false }).then(() => http.closeAllConnections());
    await Promise.all([app.get(Sockets).close(enough), fastify.close()]);
    clearInterval(hangUp);
    await app.close();
    await app.get(EventStore).drain();
    await opened.close();
  };
  await app.init();
  try {
    // Nest's own `listen` would log the error before it could be explained.
    await fastify.listen({ port: settings.port, host: settings.host });
  } catch (error) {
    await stop();
    throw cannotListen(error, settings);
  }
  const { port } = http.address() as AddressInfo;
  const url = `${localOrigin(settings.host, port)}${basePath}/graphql`;
  opened.announce({ url, key: app.get(UpkeepRoute).key });
  const onNetwork = networkOrigins(settings.host, port).map((origin) => `${origin}${basePath}/`);
  return { url, onNetwork, place: opened.place, stop };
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

function countedBy(gate: Gate): (socket: Socket) => void {
  return (socket) => {
    try {
      socket.once('close', gate.visitorAt(clientAt(socket.remoteAddress ?? '') ?? '').hold('connections'));
    } catch {
      socket.destroy();
    }
  };
}

function cannotListen(error: unknown, { port, host }: Settings): SetupError {
  return new SetupError(
    (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
      ? `Port ${port} is in use. Stop what is using it, or choose another with --port or PORT.`
      : `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Choose another --host or --port.`,
  );
}
