import { fileURLToPath, pathToFileURL } from 'node:url';
import { installPeer } from '../baselines/index.js';
import { checkStored, STORED_GUESSES } from '../crowd.js';
import { compare, type Figure } from '../figure.js';
import { alternate } from '../rounds.js';
import type { Database, Site } from '../site.js';
import { playDailies } from '../stock.js';

const HOST = fileURLToPath(new URL('../stores/host.js', import.meta.url));
const COWBELLS = new URL('../stores/cowbell.js', import.meta.url).href;
const DAILIES = 10_000;

const EMMETTS_GUESSES = `SELECT count(*) FROM emt_messages WHERE message_type = 'GuessSubmitted'`;
// Emmett's projections are given single events, so the one that makes a row carries all that the row needs.
const STREAMS = `
  SELECT game_id AS id, json_agg(json_build_object('type', type, 'data', data, 'metadata', CASE WHEN type = 'TurnEnded'
    THEN (SELECT sealed -> 'metadata' FROM events WHERE game_id = e.game_id AND version = 1) || jsonb_build_object('gameId', game_id)
    ELSE '{}' END) ORDER BY version) AS events
  FROM events e GROUP BY 1 ORDER BY min(occurred_at)`;
const STREAK_DAYS = `
  CREATE TABLE streak_days (game_id uuid PRIMARY KEY, player_id uuid NOT NULL, date text NOT NULL, solved boolean NOT NULL);
  CREATE INDEX ON streak_days (player_id)`;
const ROWS = `SELECT count(*)::integer, md5(string_agg(d::text, '' ORDER BY game_id)) FROM streak_days d`;

export async function stores(site: Site): Promise<Figure[]> {
  const emmetts = pathToFileURL(`${installPeer(site, 'emmett')}/store.js`).href;
  return [await commands(site, emmetts), await catchingUp(site, emmetts)];
}

async function commands(site: Site, emmetts: string): Promise<Figure> {
  const playing = async (module: string, stored: string): Promise<() => Promise<number>> => {
    const database = await site.database();
    const ask = await hosted(site, module, database);
    // The compiler takes longer than one round to settle.
    for (let round = 0; round < 3; round++) await ask('play');
    return async () => {
      const { rate, guesses } = (await ask('play')) as { rate: number; guesses: number };
      checkStored(module, await database.number(stored), guesses);
      return rate;
    };
  };
  const { cowbell, emmett } = await alternate(13, {
    cowbell: await playing(COWBELLS, STORED_GUESSES),
    emmett: await playing(emmetts, EMMETTS_GUESSES),
  });
  return compare('Against Emmett, store against store', [cowbell, emmett], 'commands a second');
}

async function catchingUp(site: Site, emmetts: string): Promise<Figure> {
  const [ours, theirs] = [await site.database(), await site.database()];
  const server = await site.serve(ours);
  await playDailies(server.url, DAILIES);
  await server.program.stop();
  const { append } = (await import(emmetts)) as { append: (url: string, streams: object[]) => Promise<void> };
  await append(theirs.url, (await ours.client.query<object>(STREAMS)).rows);
  await theirs.client.query(STREAK_DAYS);
  const events = await ours.number('SELECT count(*) FROM events');

  const digests = new Set<string>();
  const projecting = async (
    module: string,
    database: Database,
    reset: string,
  ): Promise<() => Promise<number>> => {
    await database.client.query('VACUUM ANALYZE');
    const ask = await hosted(site, module, database);
    return async () => {
      await database.client.query(`TRUNCATE streak_days, ${reset}`);
      const { ms } = (await ask('catch-up')) as { ms: number };
      const [rows] = (await database.client.query<{ count: number; md5: string }>(ROWS)).rows;
      if (rows?.count !== DAILIES || digests.add(rows.md5).size > 1)
        throw new Error(`${module} did not write the same rows.`);
      return (events / ms) * 1000;
    };
  };
  const { cowbell, emmett } = await alternate(5, {
    cowbell: await projecting(COWBELLS, ours, 'checkpoints'),
    emmett: await projecting(emmetts, theirs, 'emt_processors, emt_projections'),
  });
  return compare("A projection catching up, against Emmett's", [cowbell, emmett], 'events a second');
}

async function hosted(
  site: Site,
  module: string,
  { url }: Database,
): Promise<(path: string) => Promise<unknown>> {
  const program = site.run(HOST, [module, url]);
  const host = await program.url();
  return (path) =>
    fetch(`${host}/${path}`).then(
      (reply) => reply.json(),
      () => program.finished(),
    );
}
