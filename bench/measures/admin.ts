import { compare, rounded, type Figure } from '../figure.js';
import { COWBELL } from '../program.js';
import { alternate, median } from '../rounds.js';
import type { Database, Site } from '../site.js';
import { playStock } from '../stock.js';

const GAMES = 2000;
const ROUNDS = 3;

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

export async function admin(site: Site): Promise<Figure[]> {
  const [none, few, many] = [
    await stocked(site, 0),
    await stocked(site, GAMES),
    await stocked(site, 10 * GAMES),
  ];
  const commands = {
    rebuild: ['rebuild'],
    'audit --all': ['audit', '--all'],
    backup: ['backup', `${site.folder}/backup.gz`],
  };
  const figures: Figure[] = [];
  for (const [name, args] of Object.entries(commands)) {
    const costs = await alternate(ROUNDS, {
      none: () => cost(site, none, args),
      few: () => cost(site, few, args),
      many: () => cost(site, many, args),
    });
    const both = (what: keyof Cost): [number[], number[]] => [
      costs.many.map((each) => each[what]),
      costs.few.map((each) => each[what]),
    ];
    const startUp = median(costs.none.map(({ seconds }) => seconds));
    figures.push(
      compare(`Ten times the games: ${name}, time`, both('seconds'), `s (${rounded(startUp)} with no game)`, {
        must: 10,
        better: 'lower',
      }),
      compare(`Ten times the games: ${name}, peak RAM`, both('megabytes'), 'MB', {
        must: 1.25,
        better: 'lower',
      }),
    );
  }
  return figures;
}

async function stocked(site: Site, games: number): Promise<Database> {
  const database = await site.database();
  const { url, program } = await site.serve(database);
  await playStock(url, games);
  await program.stop();
  await database.client.query('VACUUM ANALYZE');
  return database;
}

async function cost(site: Site, database: Database, args: readonly string[]): Promise<Cost> {
  if (args[0] === 'rebuild') await emptyReadModels(database);
  const start = performance.now();
  const { memory } = await site.run(COWBELL, args, { DATABASE_URL: database.url }).finished();
  return { seconds: (performance.now() - start) / 1000, megabytes: memory.peak / 1e6 };
}

/** So that a rebuild has every row to write, and the audit that follows checks them. */
async function emptyReadModels({ client }: Database): Promise<void> {
  const { rows } = await client.query<{ name: string }>(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename NOT IN ('events', 'migrations')`,
  );
  await client.query(`TRUNCATE ${rows.map(({ name }) => name).join()}`);
}
