import { compare, type Figure } from '../figure.js';
import { COWBELL } from '../program.js';
import { inRounds } from '../rounds.js';
import type { Database, Site } from '../site.js';
import { CLASS_GAMES, playClass, playDailies, playStock } from '../stock.js';

const GAMES = 2000;
const DAILIES = 200;
const ROUNDS = 3;

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

export async function admin(site: Site): Promise<Figure[]> {
  const [few, many] = [await stocked(site, 1), await stocked(site, 10)];
  const backupOf = ({ url }: Database): string => `${site.folder}${new URL(url).pathname}.gz`;
  const commands: Record<string, (database: Database) => Promise<Cost>> = {
    async rebuild(database) {
      await emptyReadModels(database);
      return cost(site, database, 'rebuild');
    },
    'audit --all': (database) => cost(site, database, 'audit', '--all'),
    backup: (database) => cost(site, database, 'backup', backupOf(database)),
    restore: async (database) => cost(site, await site.database(), 'restore', backupOf(database)),
  };
  const figures: Figure[] = [];
  for (const [name, run] of Object.entries(commands)) {
    const costs = await inRounds(ROUNDS, {
      few: () => run(few),
      many: () => run(many),
    });
    const both = (what: keyof Cost): [number[], number[]] => [
      costs.many.map((each) => each[what]),
      costs.few.map((each) => each[what]),
    ];
    figures.push(
      compare(`Ten times the games: ${name}, time`, both('seconds'), 's'),
      compare(`Ten times the games: ${name}, peak RAM`, both('megabytes'), 'MB'),
    );
  }
  return figures;
}

/** So many times 2,000 games, of which a tenth are dailies and 60 are a class's. */
async function stocked(site: Site, times: number): Promise<Database> {
  const database = await site.database();
  const { url, program } = await site.serve(database);
  await playStock(url, times * (GAMES - DAILIES - CLASS_GAMES));
  await playDailies(url, times * DAILIES);
  for (let each = 0; each < times; each++) await playClass(url);
  await program.stop();
  await database.client.query('VACUUM ANALYZE');
  return database;
}

async function cost(site: Site, database: Database, ...args: string[]): Promise<Cost> {
  const start = performance.now();
  const { memory } = await site.run(COWBELL, args, { DATABASE_URL: database.url }).finished();
  return { seconds: (performance.now() - start) / 1000, megabytes: memory.peak / 1e6 };
}

/** So that a rebuild has every row to write, and the audit that follows checks them. */
async function emptyReadModels({ client }: Database): Promise<void> {
  const { rows } = await client.query<{ name: string }>(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^(events|migrations|feed|erasures|signing_keys|checkpoints|dead_letters)'`,
  );
  await client.query(`TRUNCATE ${rows.map(({ name }) => name).join()}`);
}
