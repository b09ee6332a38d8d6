import { setTimeout } from 'node:timers/promises';
import { compare, type Figure } from '../figure.js';
import { COWBELL } from '../program.js';
import { inRounds, timed } from '../rounds.js';
import { simulatedTournament, store } from '../simulated-logs.js';
import type { Database, Site } from '../site.js';

const TOURNAMENTS = 11;
const ROUNDS = 3;

const IS_CAUGHT_UP = `
  SELECT count(*) = 5 AND NOT EXISTS (SELECT FROM feed_outbox) FROM checkpoints WHERE position = (SELECT max(position) FROM feed)`;

/** A server's subscribers read the whole feed: 23,000 events of long tournaments, and ten times as many. */
export async function subscribers(site: Site): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const order of ['one after another', 'interleaved']) {
    const [few, many] = [
      await stocked(site, TOURNAMENTS, order),
      await stocked(site, 10 * TOURNAMENTS, order),
    ];
    const costs = await inRounds(ROUNDS, { few: () => catchUp(site, few), many: () => catchUp(site, many) });
    const both = (what: 'seconds' | 'megabytes'): [number[], number[]] => [
      costs.many.map((each) => each[what]),
      costs.few.map((each) => each[what]),
    ];
    figures.push(
      compare(`Ten times the events, ${order}: subscribers' time`, both('seconds'), 's'),
      compare(`Ten times the events, ${order}: peak RAM`, both('megabytes'), 'MB'),
    );
  }
  return figures;
}

async function stocked(site: Site, tournaments: number, order: string): Promise<Database> {
  const database = await site.database();
  await site.run(COWBELL, ['migrate'], { DATABASE_URL: database.url }).finished();
  const logs = Array.from({ length: tournaments }, simulatedTournament);
  if (order === 'interleaved')
    for (const version of (logs[0] ?? []).keys())
      await store(
        database,
        logs.flatMap((log) => log[version] ?? []),
      );
  else for (const log of logs) await store(database, log);
  await catchUp(site, database);
  await database.client.query('VACUUM ANALYZE');
  return database;
}

async function catchUp(site: Site, database: Database): Promise<{ seconds: number; megabytes: number }> {
  await database.client.query('TRUNCATE checkpoints');
  const { program } = await site.serve(database, { NODE_OPTIONS: '--max-old-space-size=400' });
  const ms = await timed(async () => {
    while (!(await database.number(IS_CAUGHT_UP))) await setTimeout(50);
  });
  const { peak } = await program.memory();
  await program.stop();
  if (await database.number('SELECT count(*) FROM dead_letters')) throw new Error('A stream was parked.');
  return { seconds: ms / 1000, megabytes: peak / 1e6 };
}
