import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { oneTo, outcome } from '../kit/client.js';
import { ENTRY, PAGE_INFO } from '../kit/fields.js';
import { withServer } from '../kit/site.js';
import { solve } from '../kit/solver.js';

let server;
withServer((started) => (server = started));

const games = (variables) =>
  server.ask(
    `query ($filter: GameFilter, $first: Int! = 20, $after: String) {
      games(filter: $filter, first: $first, after: $after) { nodes { id } edges { cursor node { id } } ${PAGE_INFO} } }`,
    variables,
  );
const leaderboard = (variables) =>
  server.ask(
    `query ($league: ID, $since: DateTime, $playerName: String, $first: Int! = 100, $after: String) {
      leaderboard(league: $league, since: $since, playerName: $playerName, first: $first, after: $after) { nodes { ${ENTRY} } ${PAGE_INFO} } }`,
    variables,
  );
const idsOf = async (filter) => (await games({ filter })).nodes.map(({ id }) => id);

async function everyPage(list, variables) {
  const pages = [await list(variables)];
  while (pages.at(-1).pageInfo.hasNextPage)
    pages.push(await list({ ...variables, after: pages.at(-1).pageInfo.endCursor }));
  return pages;
}

describe('the list of games', () => {
  it('filters by status, league, name and time, newest first', async () => {
    const leagueKey = randomUUID();
    const first = await server.register({ names: ['Straße'], leagueKey });
    await server.forfeit(first.host);
    await server.register({ names: ['Straße'], leagueKey, listed: false });
    const second = await server.register({ names: ['Max'], leagueKey });
    await server.join(second, 'STRASSE');
    await server.register({ names: ['Straßenbahn'] });

    const { league } = first.contest;
    const both = [second.gameId, first.gameId];
    expect(await idsOf({ league, kind: 'CONTEST' })).toEqual(both);
    expect(await idsOf({ league: ` ${league.toUpperCase()}` })).toEqual(both);
    expect(await idsOf({ playerName: '  strasse ' })).toEqual(both);
    expect(await idsOf({ playerName: 'strasse', status: 'FINISHED' })).toEqual([first.gameId]);
    expect(await idsOf({ league, status: 'IN_PROGRESS' })).toEqual([second.gameId]);
    expect(await idsOf({ league, createdAfter: first.contest.createdAt })).toEqual([second.gameId]);
    expect(await idsOf({ league, createdBefore: second.contest.createdAt })).toEqual([first.gameId]);
    for (const createdAfter of [
      '2020-02-29',
      '2020-01-01 09:05',
      '2020-01-01T09:05:00+02:00',
      '0000-01-01',
    ]) {
      expect(await idsOf({ league, createdAfter })).toEqual(both);
    }
  });

  it.each([
    { playerName: '' },
    { playerName: '%' },
    { playerName: '\u0000' },
    { league: '' },
    { league: '\u0000' },
  ])('finds nothing for %j', async (filter) => {
    await server.register();
    expect(await games({ filter })).toEqual({
      nodes: [],
      edges: [],
      pageInfo: { hasNextPage: false, hasPreviousPage: false, startCursor: null, endCursor: null },
    });
  });

  it.each(['yesterday', '2026-02-30', '2026-13-01', '01/02/2026', '', 0])(
    'refuses the time %j',
    async (createdAfter) => {
      await expect(games({ filter: { createdAfter } })).rejects.toMatchObject({
        code: 'BAD_USER_INPUT',
        message: expect.stringMatching(/filter\.createdAfter.*real date/),
      });
    },
  );

  it('pages through games that were created in the same instant, each once', async () => {
    const created = await Promise.all(oneTo(12).map(() => server.register({ names: ['Crowd'] })));
    const pages = await everyPage(games, { filter: { playerName: 'Crowd' }, first: 4 });
    expect(pages.map(({ pageInfo }) => pageInfo.hasPreviousPage)).toEqual([false, true, true]);
    expect(pages.flatMap(({ edges }) => edges.map(({ node }) => node.id)).sort()).toEqual(
      created.map(({ gameId }) => gameId).sort(),
    );
  });
});

describe('the leaderboard', () => {
  it('lists a league’s solved turns by attempts and time, page by page', async () => {
    const { contest, players } = await server.register({
      names: ['A', 'B', 'C', 'D', 'E'],
      leagueKey: randomUUID(),
    });
    await server.forfeit(players[0]);
    for (const player of players.slice(1)) await solve(server, player);
    await solve(server, (await server.register()).host);

    const entries = (await everyPage(leaderboard, { league: contest.league, first: 3 })).flatMap(
      ({ nodes }) => nodes,
    );
    const solved = (await server.ranking(contest.gameId)).slice(0, 4);
    expect(entries).toMatchObject(
      solved.map(({ seat, playerName, attemptCount, elapsedMs }, index) => ({
        rank: index + 1,
        gameId: contest.gameId,
        seat,
        playerName,
        attemptCount,
        elapsedMs,
      })),
    );
    expect((await leaderboard({})).nodes.length).toBeGreaterThan(4);

    const last = entries.find(({ seat }) => seat === 5);
    expect((await leaderboard({ league: contest.league, since: last.solvedAt })).nodes).toEqual([
      { ...last, rank: 1 },
    ]);
  });

  it('finds a name’s turns, each with the rank that it has among everyone’s', async () => {
    const leagueKey = randomUUID();
    const contests = await Promise.all(
      oneTo(5).map((each) =>
        server.register({ names: ['Weiß', 'Other'], leagueKey: each > 1 ? leagueKey : null }),
      ),
    );
    await Promise.all(
      contests.map(async ({ players }) => {
        for (const player of players) await solve(server, player);
      }),
    );

    for (const [league, count] of [
      [null, 5],
      [contests[1].contest.league, 4],
    ]) {
      const own = (await leaderboard({ league })).nodes.filter(({ playerName }) => playerName === 'Weiß');
      const pages = await everyPage(leaderboard, { league, playerName: ' WEISS ', first: 3 });
      expect([own.length, pages.flatMap(({ nodes }) => nodes)]).toEqual([count, own]);
    }
    for (const playerName of ['Wei', '', '\u0000'])
      expect((await leaderboard({ playerName })).nodes).toEqual([]);
  });

  it.each([
    { listed: false },
    { seed: 's' },
    { secrets: ['1023'] },
    { rules: { checkMode: true } },
    { rules: { maxAttempts: 11 } },
  ])('leaves out a contest with %j', async (input) => {
    const { gameId, host } = await server.register(input);
    expect((await solve(server, host)).status).toBe('SOLVED');
    expect((await leaderboard({})).nodes.map((entry) => entry.gameId)).not.toContain(gameId);
  });
});

it('refuses a page size or cursor that is out of range', async () => {
  await server.register();
  const cursor = (text) => Buffer.from(text).toString('base64url');
  const id = randomUUID();
  const bad = [
    { first: 0 },
    { first: 101 },
    { after: 'nonsense' },
    { after: cursor(`${'9'.repeat(20)} ${id}`) },
  ];
  for (const variables of bad) {
    expect(await Promise.all([games(variables), leaderboard(variables)].map(outcome))).toEqual([
      'INVALID_ARGUMENT',
      'INVALID_ARGUMENT',
    ]);
  }
  expect(await outcome(leaderboard({ after: (await games({})).pageInfo.endCursor }))).toBe(
    'INVALID_ARGUMENT',
  );

  // The largest values that a cursor can hold are still ones that the database can compare.
  const [count, ms] = ['9'.repeat(9), '9'.repeat(14)];
  expect(await outcome(games({ after: cursor(`${ms} ${id}`) }))).toBe('accepted');
  expect(
    (await leaderboard({ after: cursor(`${count} ${count} ${ms} ${ms} ${id} ${count}`) })).nodes,
  ).toEqual([]);
});
