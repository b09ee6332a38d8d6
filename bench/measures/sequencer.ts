import { NestFactory } from '@nestjs/core';
import { AppModule } from '../../src/app.module.js';
import { IDLE_SECONDS } from '../../src/cli/options.js';
import { openDatabase } from '../../src/database/open-database.js';
import { Sequencer } from '../../src/event-sourcing/feed/sequencer.js';
import type { Figure } from '../figure.js';
import { multiply } from '../multiply.js';
import { inRounds, timed } from '../rounds.js';
import type { Site } from '../site.js';
import { playStock } from '../stock.js';

const ROUNDS = 3;

// The outbox has a row for each commit.
const refill = (commitSize: number): string => `
  TRUNCATE feed, feed_outbox;
  INSERT INTO feed_outbox (game_ids, versions)
  SELECT array_agg(game_id ORDER BY n), array_agg(version ORDER BY n)
  FROM (SELECT game_id, version, row_number() OVER (ORDER BY occurred_at, game_id, version) AS n FROM events) e
  GROUP BY n / ${commitSize} ORDER BY n / ${commitSize}`;

/** The most that one sequencer can do: it works off a backlog, with nothing else running. */
export async function sequencer(site: Site): Promise<Figure[]> {
  const database = await site.database();
  const server = await site.serve(database);
  await playStock(server.url, 1000);
  await multiply(database, 15, '');
  await server.program.stop();
  const events = await database.number('SELECT count(*) FROM events');

  const opened = await openDatabase({ databaseUrl: database.url, dataDir: '' });
  const root = AppModule.forRoot(opened.database, { idleSeconds: IDLE_SECONDS });
  const app = await NestFactory.createApplicationContext(root, { logger: false });
  const rate = async (commitSize: number): Promise<number> => {
    await database.client.query(refill(commitSize));
    const ms = await timed(() => app.get(Sequencer).catchUp());
    if (app.get(Sequencer).head.position !== events) throw new Error('The feed does not have every event.');
    return (events / ms) * 1000;
  };
  const rates = await inRounds(ROUNDS, { 1: () => rate(1), 16: () => rate(16), 128: () => rate(128) });
  await app.close();
  await opened.close();
  return Object.entries(rates).map(([size, rounds]) => ({
    name: `One sequencer, with commits of ${size}`,
    measured: 'events a second',
    rounds,
  }));
}
