import { setTimeout } from 'node:timers/promises';
import { overHttp, type Client } from '../client.js';
import { Crowd } from '../crowd.js';
import { compare, rounded, type Figure } from '../figure.js';
import { playerOn, signedInPlayerOn } from '../player.js';
import { alternate, median, timed } from '../rounds.js';
import { simulatedDaily, simulatedMatchDaily, store } from '../simulated-logs.js';
import type { Database, Site } from '../site.js';

const ROUNDS = 13;
const SECONDS = 2;
const ASKED = 25;
const MONTH = '2026-01';

const ROW = 'rank player { id name } points played elapsedMs';
const PAGE = `query ($game: String, $after: String) { dailyStandings(game: $game, period: "${MONTH}", after: $after) { nodes { ${ROW} } } }`;
const OWN = `query ($game: String, $id: ID!) { player(id: $id) { dailyStanding(game: $game, period: "${MONTH}") { ${ROW} } } }`;

const PLAYERS = `
  INSERT INTO players SELECT gen_random_uuid(), 'Player ' || n, now(), md5(n::text) FROM generate_series(1, $1) AS n
  RETURNING game_id AS id`;

/** The cursors after which each row comes, in no order. */
const CURSORS = `
  SELECT player_id AS id, sort_key || ' ' || player_id AS place FROM (
    SELECT *, percent_rank() OVER (ORDER BY sort_key, player_id) AS depth FROM daily_standings WHERE period LIKE '%${MONTH}'
  ) s WHERE depth BETWEEN 0.25 AND 0.95 ORDER BY random() LIMIT 500`;

export async function signedIn(site: Site): Promise<Figure[]> {
  const { url } = await site.serve(await site.database());
  const crowds = {
    token: await Crowd.of(() => playerOn(overHttp(url))),
    key: await Crowd.of(() => signedInPlayerOn(url)),
  };
  for (const crowd of Object.values(crowds)) await crowd.rate(3 * SECONDS);
  const { token, key } = await alternate(ROUNDS, {
    token: () => crowds.token.rate(SECONDS),
    key: () => crowds.key.rate(SECONDS),
  });
  for (const crowd of Object.values(crowds)) crowd.close();
  return [compare('Signed in, against with a token', [key, token], 'guesses a second')];
}

export async function daily(site: Site): Promise<Figure[]> {
  const [small, large] = [await monthOf(site, 1000), await monthOf(site, 100_000)];
  const spread = await monthOf(site, 100_000, 'score');
  const figures: Figure[] = [];
  for (const name of ['first page', 'deep page', 'own rank'] as const) {
    const times = await alternate(ROUNDS, {
      small: small.probes[name],
      large: large.probes[name],
      spread: spread.probes[name],
    });
    figures.push(
      compare(`100,000 players: ${name}`, [times.large, times.small], 'ms'),
      compare(`Points up to a million, against eleven scores: ${name}`, [times.spread, times.large], 'ms'),
    );
  }
  return [
    ...figures,
    { name: 'Sequencing and projecting their dailies', measured: `${rounded(large.seconds)} s` },
  ];
}

async function monthOf(
  site: Site,
  players: number,
  game?: 'score',
): Promise<{
  seconds: number;
  probes: Record<'first page' | 'deep page' | 'own rank', () => Promise<number>>;
}> {
  const database = await site.database();
  const client = overHttp((await site.serve(database)).url);
  // Each player has one daily, so they crowd into the contest's eleven scores, or nearly all differ in a definition's.
  const { rows: ids } = await database.client.query<{ id: string }>(PLAYERS, [players]);
  await database.client.query('BEGIN');
  while (ids.length > 0)
    await store(
      database,
      ids
        .splice(0, 1000)
        .flatMap(({ id }) => (game ? simulatedMatchDaily : simulatedDaily)(id, `${MONTH}-15`)),
    );
  await database.client.query('COMMIT');
  const seconds = (await timed(() => projected(database, players))) / 1000;

  const { rows } = await database.client.query<{ id: string; place: string }>(CURSORS);
  let next = 0;
  const probe =
    (query: string, variablesFor: (row: (typeof rows)[number]) => object) => async (): Promise<number> => {
      const times: number[] = [];
      for (const row of Array.from({ length: ASKED }, () => rows[next++ % rows.length]))
        if (row) times.push(await timed(() => askForRanks(client, query, { game, ...variablesFor(row) })));
      return median(times);
    };
  const probes = {
    'first page': probe(PAGE, () => ({})),
    'deep page': probe(PAGE, ({ place }) => ({ after: Buffer.from(place).toString('base64url') })),
    'own rank': probe(OWN, ({ id }) => ({ id })),
  };
  return { seconds, probes };
}

async function projected(database: Database, players: number): Promise<void> {
  const done = `
    SELECT (SELECT bool_and(position = (SELECT max(position) FROM feed)) FROM checkpoints)
       AND EXISTS (SELECT FROM daily_standings)
       AND NOT EXISTS (SELECT FROM feed_outbox)`;
  while (!(await database.number(done))) await setTimeout(250);
  if (
    (await database.number(`SELECT count(*) FROM daily_standings WHERE period LIKE '%${MONTH}'`)) !== players
  )
    throw new Error('The standings do not have every player.');
}

/** An empty answer would be quick, and show nothing. */
async function askForRanks(client: Client, query: string, variables: object): Promise<void> {
  const answer = JSON.stringify(await client.ask(query, variables));
  if (!answer.includes('"rank"')) throw new Error(`Nothing was found with ${JSON.stringify(variables)}.`);
}
