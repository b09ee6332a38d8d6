import { Readable } from 'node:stream';
import { describe, expect, it } from '@jest/globals';
import { verify } from '../../src/lib/verify.js';
import { oneTo, outcome } from '../kit/client.js';
import { erasureOf, operatorOf, wholeFeed, WITH_ADMIN } from '../kit/feed.js';
import {
  beginDaily,
  failDaily,
  newPlayer,
  openDates,
  ROW,
  seated,
  solveDaily,
  standings,
} from '../kit/players.js';
import { withSites } from '../kit/site.js';
import { metric } from '../kit/socket.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const started = async (env?) => (await newSite()).start(env);
const [today = '', tomorrow = ''] = openDates();
const streakOf = async (player) => (await player.library.me()).streak;

it('is one contest for a player and a date, with a secret of its own, that anyone can watch and verify', async () => {
  const server = await started();
  const [ada, grace] = [await newPlayer(server), await newPlayer(server, 'Grace')];
  const [daily, ...again] = await Promise.all(oneTo(4).map(() => beginDaily(ada)));
  expect(again).toEqual(Array(3).fill(daily));
  expect(daily).toMatchObject({
    dailyDate: today,
    listed: true,
    ranked: true,
    secretSource: 'RANDOM',
    version: 2,
    rules: { maxAttempts: 10, checkMode: false },
    turns: [{ playerName: 'Ada', status: 'PLAYING' }],
  });
  const others = [await beginDaily(grace), await beginDaily(ada, tomorrow)];
  expect(new Set([daily, ...others].map(({ gameId }) => gameId)).size).toBe(3);
  const { gameId } = daily;
  const live = server.subscribe(
    `subscription { gameUpdated(gameId: "${gameId}") { ... on Contest { dailyDate } } }`,
  );
  expect(await live.first()).toEqual({ dailyDate: today });
  expect((await server.library.registerPlayers({ names: ['Ada'] })).contest.dailyDate).toBeNull();

  const refused = [
    server.join({ gameId, inviteCode: '' }, 'Guest'),
    grace.guess({ gameId }, '1234'),
    ada.rematch({ gameId }),
    server.rematch({ gameId }),
  ];
  expect(await Promise.all(refused.map(outcome))).toEqual([
    'FORBIDDEN',
    'FORBIDDEN',
    'INVALID_ARGUMENT',
    'INVALID_ARGUMENT',
  ]);
  await solveDaily(ada);
  expect(await beginDaily(ada)).toMatchObject({ gameId, status: 'FINISHED' });
  expect(verify(await server.transcript(gameId))).toMatchObject({ valid: true, complete: true });
});

it('is for a player, and for a date that is today somewhere', async () => {
  const server = await started();
  const ada = await newPlayer(server);
  const daysAway = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  const tries = [
    beginDaily(server),
    ...[daysAway(-2), daysAway(2), '2026-02-30', 'today'].map((date) => beginDaily(ada, date)),
  ];
  expect(await Promise.all(tries.map(outcome))).toEqual([
    'UNAUTHENTICATED',
    'INVALID_ARGUMENT',
    'INVALID_ARGUMENT',
    'BAD_USER_INPUT',
    'BAD_USER_INPUT',
  ]);
  expect(await outcome(standings(server, '2026-13'))).toBe('INVALID_ARGUMENT');
  expect(await outcome(server.library.dailyStandings({ period: today, after: 'x' }))).toBe(
    'INVALID_ARGUMENT',
  );
});

it('is in the tables, the streak and the calendar by the next query, under the player’s present name', async () => {
  const server = await started();
  const [ada, grace, alan] = [
    await newPlayer(server),
    await newPlayer(server, 'Grace'),
    await newPlayer(server, 'Alan'),
  ];
  const live = server.subscribe(
    `subscription { dailyStandingsChanged(period: "${today}", first: 2) { ${ROW} } }`,
  );
  expect(await live.first()).toEqual([]);

  await solveDaily(ada, tomorrow);
  const { points, elapsedMs, gameId, attempts } = await solveDaily(ada);
  const first = { rank: 1, player: { id: ada.id, name: 'Ada' }, points, played: 1, elapsedMs };
  expect([await standings(server), await streakOf(ada)]).toEqual([[first], { current: 2, longest: 2 }]);
  expect(await server.library.dailies(ada.id, today)).toEqual([
    { date: today, gameId, status: 'SOLVED', attemptCount: attempts.length, points },
  ]);

  await beginDaily(grace);
  expect(await server.library.dailies(grace.id, today.slice(0, 7))).toMatchObject([
    { status: 'PLAYING', points: 0 },
  ]);
  expect(await server.library.dailyStanding(grace.id, today)).toBeNull();
  for (const player of [grace, alan]) await failDaily(player);
  const tied = [grace.id, alan.id]
    .sort()
    .map((id) => ({ rank: 2, player: { id }, points: 0, played: 1, elapsedMs: 0 }));
  expect(await standings(server)).toMatchObject([first, ...tied]);
  expect(await server.library.dailyStanding(alan.id, today.slice(0, 7))).toMatchObject({
    rank: 2,
    played: 1,
  });
  await live.find((top) => top[1]?.player.id === tied[0]?.player.id);

  await ada.library.renamePlayer({ name: 'Countess' });
  expect((await standings(server))[0].player.name).toBe('Countess');
  expect(await live.find(([best]) => best?.player.name === 'Countess')).toHaveLength(2);
  for (const name of ['daily-standings', 'streaks', 'player-deletion'])
    await until(
      async () => (await metric(server, `cowbell_subscriber_lag_positions{subscriber="${name}"}`)) === 0,
    );
});

it('counts as failed once it is abandoned', async () => {
  const server = await started({ COWBELL_IDLE_SECONDS: '1' });
  await beginDaily(await newPlayer(server));
  expect(await until(async () => (await standings(server))[0])).toMatchObject({ points: 0, played: 1 });
});

it('scores nothing once it is erased and cannot be played again, and counts once when it is restored', async () => {
  const server = await started();
  const ada = await newPlayer(server);
  const { gameId } = await solveDaily(ada);
  const [before, { logs }] = [await standings(server), await server.admin.logsFrom(gameId)];
  await server.admin.erase(gameId);
  expect([await standings(server), await streakOf(ada)]).toEqual([[], { current: 0, longest: 0 }]);
  expect(await outcome(beginDaily(ada))).toBe('COMMAND_ID_REUSED');

  await server.admin.restore(Readable.from(logs.slice(0, 1)), { includeErased: true });
  expect([await standings(server), await streakOf(ada)]).toEqual([before, { current: 1, longest: 1 }]);
});

describe('deleting a player', () => {
  it('erases them, their standings and their one-seat games, and makes them a guest in the rest', async () => {
    const server = await started(WITH_ADMIN);
    const [zed, grace] = [await newPlayer(server, 'Zed'), await newPlayer(server, 'Grace')];
    const solo = [
      await solveDaily(zed),
      await beginDaily(zed, tomorrow),
      await zed.startDuel({ name: 'Zed' }),
      await zed.register({ names: ['Zed'], listed: false }),
    ];
    const shared = await zed.register({ names: ['Host'] });
    await grace.join(shared, 'Grace');
    await failDaily(grace);
    const live = server.subscribe(`subscription { dailyStandingsChanged(period: "${today}") { ${ROW} } }`);
    await live.find((top) => top.length === 2);

    expect(await zed.library.deletePlayer()).toEqual({ id: zed.id });
    expect([await outcome(zed.library.me()), await server.library.player(zed.id)]).toEqual([
      'UNAUTHENTICATED',
      null,
    ]);
    for (const id of [zed.id, ...solo.map(({ gameId }) => gameId)]) await until(() => erasureOf(server, id));
    expect(await standings(server)).toMatchObject([{ rank: 1, player: { name: 'Grace' } }]);
    await live.find((top) => top[0]?.player.name === 'Grace' && top[0].rank === 1);
    expect(await seated(server, shared.gameId)).toEqual([null, grace.id]);
    expect((await server.start(shared.host)).turn.playerName).toBe('Host');
    expect((await server.audit(shared.gameId)).valid).toBe(true);
    expect(JSON.stringify(await wholeFeed(operatorOf(server), { scope: 'ALL' }))).not.toContain('Zed');
  });

  it('erases a game of theirs whose log is corrupt', async () => {
    const site = await newSite();
    const server = await site.start();
    const ada = await newPlayer(server);
    const { gameId } = await ada.register();
    await site.sql(
      `INSERT INTO events VALUES ('${gameId}', 2, 'TurnEnded', now(), '{"seat": 9}', '', repeat('0', 64))`,
    );
    await ada.library.deletePlayer();
    expect(await until(() => erasureOf(server, gameId))).toMatchObject({ version: 2 });
  });

  it('also erases a game of theirs that commits after they have gone', async () => {
    const server = await started();
    const ada = await newPlayer(server);
    const { gameId } = await ada.startPairs();
    const { logs } = await server.admin.logsFrom(gameId);
    await ada.library.deletePlayer();
    await until(() => erasureOf(server, gameId));

    expect(
      await server.admin.restore(Readable.from(logs.slice(0, 1)), { includeErased: true }),
    ).toMatchObject({ added: 1 });
    await until(async () => (await server.pairs(gameId)) === null);
  });
});
