import { cursorOf, type Place } from '../../src/event-sourcing/feed/cursor.js';
import { nameKey } from '../../src/games/projections/game-players.projection.js';
import { overHttp, type Client } from '../client.js';
import { compare, type Figure } from '../figure.js';
import { multiply } from '../multiply.js';
import { begin, playerOn } from '../player.js';
import { alternate, median, timed } from '../rounds.js';
import type { Database, Site } from '../site.js';
import { A_NAME, CLASS_GAMES, LEAGUE, playClass, playStock, solve } from '../stock.js';
import { guessTimes } from './alone.js';

const PLAYED = 1000;
const OWN_GAMES = 20;
const ROUNDS = 13;
const ASKED = 25;
const DAY_MS = 86_400_000;
/** Unlike A_NAME, has a hundred times the games in the larger database. */
const REGULAR = 'Player 2';

const PAGE = 'pageInfo { endCursor }';
const RANKING = 'query ($id: ID!) { found: ranking(gameId: $id) { rank playerName } }';
const HINTS = 'query ($id: ID!) { found: hintHistory(gameId: $id) { guess hint { cwp } } }';
const STATISTICS = 'query ($name: String) { found: statistics(playerName: $name) { contestTurns duels } }';
const GAMES = `query ($filter: GameFilter, $after: String) {
  found: games(filter: $filter, after: $after) { nodes { gameId status playerNames } ${PAGE} }
}`;
const LEADERBOARD = `query ($league: ID, $since: DateTime, $after: String) {
  found: leaderboard(league: $league, since: $since, after: $after) { nodes { rank playerName } ${PAGE} }
}`;

const ME = `{ found: me {
  player { name streak { current } statistics { contestTurns } } games { nodes { gameId status } } tournaments { name status }
} }`;
const TOURNAMENT = 'query ($id: ID!) { found: tournament(id: $id) { standings { rank name points } } }';
const FEED =
  'query ($after: String) { found: feed(after: $after, first: 100) { nodes: entries { type data } } }';
const PLACES = `
  SELECT position::float8, checksum FROM feed
  WHERE position IN (SELECT ceil(random() * 0.9 * (SELECT max(position) FROM feed))::bigint FROM generate_series(1, 1000))
  ORDER BY random()`;

interface Found {
  readonly found: { readonly nodes?: unknown[]; readonly pageInfo: { readonly endCursor: string } } | null;
}

/** Gives the median time of one round. */
type Probe = () => Promise<number>;

export async function growth(site: Site): Promise<Figure[]> {
  const [small, large] = [await probesOn(site, 10_000), await probesOn(site, 1_000_000)];
  const figures: Figure[] = [];
  for (const [name, probe] of small) {
    const times = await alternate(ROUNDS, { small: probe, large: large.get(name) as Probe });
    figures.push(compare(`A million games: ${name}`, [times.large, times.small], 'ms'));
  }
  return figures;
}

async function probesOn(site: Site, games: number): Promise<Map<string, Probe>> {
  const database = await site.database();
  const { url } = await site.serve(database);
  const { tournamentId, entrant } = await playClass(url);
  for (let game = 0; game < OWN_GAMES; game++) await solve(entrant, await begin(entrant, {}, true));
  await playStock(url, PLAYED - CLASS_GAMES - OWN_GAMES);
  await multiply(database, games / PLAYED, nameKey(REGULAR));
  const client = overHttp(url);
  const asking =
    (query: string, variables: () => object, asker = client): Probe =>
    async () => {
      const times: number[] = [];
      while (times.length < ASKED) times.push(await timed(() => ask(asker, query, variables())));
      return median(times);
    };

  // A game that has not been asked for before, each time.
  const sample = 'SELECT game_id AS id FROM leaderboard ORDER BY random() LIMIT 2000';
  const contests = (await database.client.query<object>(sample)).rows;
  const cursors = (await database.client.query<Place>(PLACES)).rows.map((place) => ({
    after: cursorOf(place),
  }));
  const probes = new Map<string, Probe>([
    ['ranking', asking(RANKING, () => contests.pop() ?? {})],
    ['hintHistory', asking(HINTS, () => contests.pop() ?? {})],
    ['statistics for a name', asking(STATISTICS, () => ({ name: A_NAME }))],
    ['statistics for the regular', asking(STATISTICS, () => ({ name: REGULAR }))],
    ['me', asking(ME, () => ({}), entrant)],
    ['a tournament', asking(TOURNAMENT, () => ({ id: tournamentId }))],
    ['a page of the feed', asking(FEED, () => cursors.pop() ?? {})],
  ]);
  const addPages = (name: string, query: string, variables: object, after: string): void => {
    probes.set(
      `${name}, first page`,
      asking(query, () => variables),
    );
    probes.set(
      `${name}, deep page`,
      asking(query, () => ({ ...variables, after })),
    );
  };

  const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString();
  const days = games / PLAYED;
  const leaderboards = {
    all: {},
    league: { league: LEAGUE },
    'since yesterday': { since: daysAgo(1) },
    'since half its age': { since: daysAgo(days / 2) },
  };
  for (const [name, filter] of Object.entries(leaderboards))
    addPages(`leaderboard, ${name}`, LEADERBOARD, filter, await middleOfLeaderboard(database, filter));

  const filters = {
    all: {},
    kind: { kind: 'DUEL' },
    status: { status: 'IN_PROGRESS' },
    league: { league: LEAGUE },
    playerName: { playerName: REGULAR },
    createdAfter: { createdAfter: daysAgo(days * 0.75) },
    createdBefore: { createdBefore: daysAgo(days * 0.25) },
  };
  for (const [name, filter] of Object.entries(filters)) {
    const middle = await ask(client, GAMES, { filter: { ...filter, createdBefore: daysAgo(days / 2) } });
    addPages(`games, ${name}`, GAMES, { filter }, middle.pageInfo.endCursor);
  }
  // Last, since it adds games.
  return probes.set('a guess', async () => median(await guessTimes(playerOn(client), ASKED)));
}

/** An empty answer would be quick, and show nothing. */
async function ask(client: Client, query: string, variables: object): Promise<NonNullable<Found['found']>> {
  const { found } = await client.ask<Found>(query, variables);
  if (!found || (found.nodes && found.nodes.length < 20))
    throw new Error(`Too little was found by ${query} with ${JSON.stringify(variables)}.`);
  return found;
}

/** The cursor that paging half way down would give. */
async function middleOfLeaderboard(
  { client }: Database,
  filter: { league?: string; since?: string },
): Promise<string> {
  const { rows } = await client.query<{ cursor: string }>(
    `SELECT concat_ws(' ', rank, attempt_count, elapsed_ms, (extract(epoch FROM solved_at) * 1000)::bigint, game_id, version) AS cursor
     FROM (SELECT *, row_number() OVER (ORDER BY attempt_count, elapsed_ms, solved_at, game_id, version) AS rank, count(*) OVER ()
           FROM leaderboard WHERE ($1::text IS NULL OR league = $1) AND ($2::timestamptz IS NULL OR solved_at >= $2)) AS ranked
     WHERE rank = count / 2`,
    [filter.league, filter.since],
  );
  return Buffer.from(rows[0]?.cursor ?? '').toString('base64url');
}
