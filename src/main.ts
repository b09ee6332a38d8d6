import type { LoggerService } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { ApiModule } from './api/api.module.js';
import { addHttpHooks, createAdapter, listen, type Listening } from './api/http/http-server.js';
import { staticFiles } from './api/http/static-files.js';
import { JsonLogger } from './api/monitoring/logger.js';
import { Readiness } from './api/monitoring/readiness.js';
import { Operator } from './api/operator.js';
import { AppModule } from './app.module.js';
import type { Database } from './database/database.js';
import { openDatabase } from './database/open-database.js';
import { RulesCheck } from './matches/rules-check.js';
import { ReceiptSigner } from './receipts/receipt-signer.js';
import type { Settings } from './settings.js';
import { OpenRoundsCheck } from './tournaments/open-rounds-check.js';

export interface RunningServer extends Listening {
  /** Where the data lives, in words. */
  readonly place: string;
  /** The id of the key that it started signing with. */
  readonly kid: string | undefined;
}

/** Opens the database, and serves until it is stopped. `cowbell serve` calls this. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  const opened = await openDatabase(settings);
  try {
    const app = await createApp(opened.database, settings, new JsonLogger(settings.logLevel));
    const server = await listen(app);
    opened.announce({ url: server.url, key: app.get(Operator).folderKey });
    const stop = (): Promise<void> => server.stop().then(() => opened.close());
    return { ...server, place: opened.place, kid: app.get(ReceiptSigner).kid, stop };
  } catch (error) {
    await opened.close();
    throw error;
  }
}

export async function createApp(
  database: Database,
  settings: Settings,
  logger: LoggerService,
): Promise<NestFastifyApplication> {
  const root = AppModule.forRoot(database, settings, ApiModule.forRoot(settings));
  const app = await NestFactory.create<NestFastifyApplication>(root, createAdapter(), {
    logger,
    // Nest would add a parser for forms, which any site's page can post.
    bodyParser: false,
    abortOnError: false,
  });
  await app.get(RulesCheck).run(settings.allowChangedRules);
  await app.get(OpenRoundsCheck).run();
  const signer = app.get(ReceiptSigner);
  if (!settings.isTemporary) await signer.prepare();
  app.get(Readiness).otherObstacle = () => signer.obstacle;
  addHttpHooks(app);
  await app.register(staticFiles, { basePath: settings.basePath });
  return app;
}
