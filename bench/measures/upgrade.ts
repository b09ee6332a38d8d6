import { setTimeout } from 'node:timers/promises';
import { overHttp } from '../client.js';
import { compare, rounded, type Figure } from '../figure.js';
import { multiply } from '../multiply.js';
import { play, playerOn } from '../player.js';
import { spread, timed } from '../rounds.js';
import type { Site } from '../site.js';
import { playStock } from '../stock.js';

const PLAYED = 1000;

// As release 0.1.0 left a database.
const BEFORE_THE_FEED = `
  DROP TABLE feed, feed_outbox, erasures, signing_keys, checkpoints, players, player_seats, daily_results, daily_standings,
    daily_buckets, streak_days, tournaments, tournament_members, tournament_games, matches, dead_letters, hidings,
    daily_hidings;
  ALTER TABLE games DROP COLUMN game, ADD COLUMN IF NOT EXISTS written_by bigint;
  DROP FUNCTION fill_feed_outbox CASCADE;
  DELETE FROM migrations WHERE timestamp > 1798282800000`;

interface Upgraded {
  readonly figures: Figure[];
  readonly seconds: number;
  readonly megabytes: number;
}

export async function upgrade(site: Site): Promise<Figure[]> {
  const [few, many] = [await upgradeOf(site, 100_000), await upgradeOf(site, 1_000_000)];
  const name = 'Ten times the games: the upgrade';
  return [
    ...few.figures,
    ...many.figures,
    compare(`${name}, time`, [[many.seconds], [few.seconds]], 's'),
    compare(`${name}, peak RAM`, [[many.megabytes], [few.megabytes]], 'MB'),
  ];
}

/** Starts a server on a database that has no feed, and plays until every event has its position. */
async function upgradeOf(site: Site, games: number): Promise<Upgraded> {
  const database = await site.database();
  const earlier = await site.serve(database);
  await playStock(earlier.url, PLAYED);
  await earlier.program.stop();
  await database.client.query(BEFORE_THE_FEED);
  await multiply(database, games / PLAYED, '');

  const start = performance.now();
  const { url, program } = await site.serve(database);
  const player = playerOn(overHttp(url));
  await player.begin();
  const firstMove = performance.now() - start;
  const times: number[] = [];
  while (await database.number("SELECT (to_regclass('feed_backfill') IS NOT NULL)::integer")) {
    await play(player, async (move) => {
      let status = '';
      times.push(await timed(async () => (status = await move())));
      return setTimeout(20, status);
    });
  }
  const seconds = (performance.now() - start) / 1000;
  player.close();

  const unplaced = 'SELECT (SELECT count(*) FROM events) - (SELECT coalesce(max(position), 0) FROM feed)';
  while (await database.number('SELECT count(*) FROM feed_outbox')) await setTimeout(100);
  if ((await database.number(unplaced)) !== 0) throw new Error('The feed does not have every event once.');
  const events = rounded(await database.number('SELECT max(position) FROM feed'));
  const { peak } = await program.memory();
  await program.stop();
  const name = `Upgrading ${games.toLocaleString('en')} games`;
  const figures = [
    { name: `${name}: from the start to the first move`, measured: `${rounded(firstMove / 1000)} s` },
    { name: `${name}, with ${events} events: a guess meanwhile`, measured: spread(times) },
  ];
  return { figures, seconds, megabytes: peak / 1e6 };
}
