import { underLoad } from '../crowd.js';
import { compare, rounded, type Figure } from '../figure.js';
import { multiply } from '../multiply.js';
import { COWBELL } from '../program.js';
import type { Database, Site } from '../site.js';
import { playStock } from '../stock.js';

// A tenth of these are left unfinished, and a thousand are finished.
const PLAYED = 1112;
const THINKING_MS = 500;

interface Run {
  readonly megabytes: number;
  readonly perSecond: number;
}

interface Runs extends Record<'export --games' | 'prune --archive', Run> {
  readonly disk: string;
}

export async function retention(site: Site): Promise<Figure[]> {
  const [few, many] = [await runsOn(site, 10_000), await runsOn(site, 100_000)];
  const figures = (['export --games', 'prune --archive'] as const).flatMap((name) => [
    {
      name: `${name}, of 100,000 games, while 64 play`,
      measured: `${rounded(many[name].perSecond)} games a second`,
    },
    compare(`Ten times the games: ${name}, peak RAM`, [[many[name].megabytes], [few[name].megabytes]], 'MB'),
  ]);
  return [...figures, { name: 'On disk', measured: many.disk }];
}

async function runsOn(site: Site, games: number): Promise<Runs> {
  const database = await site.database();
  const { url, program } = await site.serve(database);
  await playStock(url, PLAYED);
  await multiply(database, games / 1000, '');
  const stored = await bytesEach(database, 'pg_database_size(current_database())', 'games');

  const [now, file] = [new Date().toISOString(), `${site.folder}/${games}`];
  const run = async (...args: string[]): Promise<Run> => {
    const start = performance.now();
    const running = site.run(COWBELL, args, { DATABASE_URL: database.url }).finished();
    const ended = running.then(() => performance.now());
    await underLoad([url], THINKING_MS, () => ended);
    return {
      megabytes: (await running).memory.peak / 1e6,
      perSecond: (games / ((await ended) - start)) * 1000,
    };
  };
  const runs = {
    'export --games': await run('export', '--games', '--until', now, '-o', `${file}.csv`),
    'prune --archive': await run('prune', '--yes', '--before', now, '--archive', `${file}.ndjson`),
  };
  await program.stop();
  const erased = await database.number('SELECT count(*) FROM erasures');
  if (erased !== games) throw new Error(`${erased} of ${games} games were pruned.`);

  await database.client.query('VACUUM FULL feed, erasures');
  const entry = await bytesEach(database, "pg_total_relation_size('feed')", 'feed');
  const erasure = await bytesEach(database, "pg_total_relation_size('erasures')", 'erasures');
  const left = `${rounded(erasure + entry)} bytes, and ${rounded(entry)} for each event that it had`;
  return { ...runs, disk: `${rounded(stored / 1000)} kB a game; once pruned, ${left}` };
}

function bytesEach(database: Database, size: string, table: string): Promise<number> {
  return database.number(`SELECT ${size} / count(*) FROM ${table}`);
}
