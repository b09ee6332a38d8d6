import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import fastifyStatic from '@fastify/static';
import { PLAYGROUND_FOLDER } from '../graphql/playground.js';
import { LARGEST_REQUEST_BYTES, Sockets } from '../graphql/sockets.js';
import { READ_MODELS } from '../projections/index.js';
import { messageOf, SetupError } from '../store/errors.js';
import { EventStore } from '../store/event-store.js';
import { openDatabase } from '../store/open-database.js';
import { localOrigin, networkOrigins } from './addresses.js';
import { AppModule } from './app-module.js';
import { OneLineLogger } from './logger.js';
import { Request } from './request.js';
import type { Settings } from './settings.js';
import { UpkeepRoute } from './upkeep-route.js';
import { webClient } from './web-client.js';

export interface RunningServer {
  /** Where this machine reaches its GraphQL. */
  readonly url: string;
  /** Where other machines reach its web client, if it listens on every address. */
  readonly onNetwork: readonly string[];
  /** Where the data lives, in words. */
  readonly place: string;
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const opened = await openDatabase(settings, [...READ_MODELS.keys()]);
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.on(opened.database, settings),
    new FastifyAdapter({ bodyLimit: LARGEST_REQUEST_BYTES, http: { IncomingMessage: Request } }),
    {
      logger: settings.quiet ? false : new OneLineLogger(),
      // Nest would add a parser for forms, which any site's page can post.
      bodyParser: false,
      abortOnError: false,
    },
  );
  await app.register(fastifyStatic, { root: PLAYGROUND_FOLDER, prefix: '/playground/' });
  await app.register(webClient);

  const stop = async (): Promise<void> => {
    await app.get(Sockets).close();
    // A connection that is busy now would otherwise be kept alive after its reply, and hold the stop up.
    const hangUp = setInterval(() => app.getHttpServer().closeIdleConnections(), 50);
    await app.close();
    clearInterval(hangUp);
    await app.get(EventStore).drain();
    await opened.close();
  };
  await app.init();
  try {
    // Nest's own `listen` would log the error before it could be explained.
    await app.getHttpAdapter().getInstance().listen({ port: settings.port, host: settings.host });
  } catch (error) {
    await stop();
    throw cannotListen(error, settings);
  }
  const { port } = app.getHttpServer().address() as AddressInfo;
  const url = `${localOrigin(settings.host, port)}/graphql`;
  opened.announce({ url, key: app.get(UpkeepRoute).key });
  return { url, onNetwork: networkOrigins(settings.host, port), place: opened.place, stop };
}

function cannotListen(error: unknown, { port, host }: Settings): SetupError {
  return new SetupError(
    (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
      ? `Port ${port} is in use. Stop what is using it, or choose another with --port or PORT.`
      : `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Choose another --host or --port.`,
  );
}
