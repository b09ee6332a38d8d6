import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { Client, oneTo, outcome } from '../kit/client.js';
import {
  ADMIN_TOKEN,
  erasureOf,
  feedPage,
  filler,
  followFeed,
  headCursor,
  operatorOf,
  positionsOf,
  typesOf,
  wholeFeed,
  WITH_ADMIN,
} from '../kit/feed.js';
import { wholeContest, wholeDuel, wholePairs } from '../kit/plays.js';
import { withSites } from '../kit/site.js';
import { bareSocket, metric } from '../kit/socket.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const start = async () => (await newSite()).start(WITH_ADMIN);
const ALL = { scope: 'ALL' };

it('has every event of every game once, as its transcript has it, numbered from 1 with no gap', async () => {
  const server = await start();
  const live = followFeed(server);
  const games = await Promise.all([wholeContest, wholeDuel, wholePairs].map((play) => play(server)));
  const entries = await wholeFeed(operatorOf(server), { ...ALL, first: 7 });

  expect(positionsOf(entries)).toEqual(oneTo(entries.length));
  let events = 0;
  for (const [index, { gameId }] of games.entries()) {
    const log = (await server.transcript(gameId)).events;
    const streamType = ['CONTEST', 'DUEL', 'PAIRS'][index];
    expect(entries.filter(({ streamId }) => streamId === gameId)).toEqual(
      log.map(({ gameId: streamId, ...event }) => ({
        ...{ streamId, streamType, cursor: expect.any(String), position: expect.any(Number) },
        ...event,
      })),
    );
    events += log.length;
  }
  expect(entries).toHaveLength(events);
  await live.find(({ position }) => position === events);
  expect(live.values).toEqual(entries);
  expect(await metric(server, 'cowbell_feed_head_position')).toBe(events);
  await until(async () => (await metric(server, 'cowbell_sequencer_lag_seconds')) === 0);
});

it('shows a query each event as soon as it is acknowledged, in the order in which they were', async () => {
  const server = await start();
  let after = await headCursor(server);
  for (const name of oneTo(15).map(String)) {
    const { gameId } = await server.startPairs({ name });
    const page = await feedPage(server, { after });
    expect(page).toMatchObject({
      entries: [{ streamId: gameId }],
      hasNextPage: false,
      headCursor: page.endCursor,
    });
    after = page.endCursor;
  }
  expect(await feedPage(server, { after })).toEqual({
    entries: [],
    endCursor: after,
    hasNextPage: false,
    headCursor: after,
  });
});

it('misses and repeats nothing for readers who drop and resume while games are played', async () => {
  const server = await start();
  const total = 8 * 12;
  const play = async () => {
    const { host } = await server.playing({ rules: { maxAttempts: 30 } });
    for (let guess = 0; guess < 10; guess++) await server.guess(host, '1234');
  };
  const read = async (stride) => {
    const seen = JSON.parse('[]');
    while (seen.length < total) {
      const client = new Client(server.url);
      const feed = followFeed(client, { after: seen.at(-1)?.cursor });
      await feed.find(({ position }) => position >= Math.min(total, seen.length + stride));
      seen.push(...feed.values.slice(0, stride));
      await client.disconnect();
    }
    return positionsOf(seen);
  };
  const [seen] = await Promise.all([Promise.all([5, 40].map(read)), ...oneTo(8).map(play)]);
  expect(seen).toEqual([oneTo(total), oneTo(total)]);
});

describe('a scope', () => {
  it('hides unlisted games from anyone but the operator, and its cursors hold in the other', async () => {
    const server = await start();
    const live = followFeed(server);
    await server.register();
    await server.playing({ listed: false });
    await server.register();
    const { gameId } = await server.register({ listed: false });

    const all = await wholeFeed(operatorOf(server), ALL);
    const listed = await feedPage(server);
    expect(listed).toMatchObject({ entries: [all[0], all[3]], endCursor: all[4].cursor, hasNextPage: false });
    expect(await feedPage(server, { first: 1 })).toMatchObject({
      endCursor: all[0].cursor,
      hasNextPage: true,
    });
    expect(await wholeFeed(server, { after: all[1].cursor })).toEqual([all[3]]);
    await live.find(({ position }) => position === 4);
    expect(live.values).toEqual(listed.entries);

    const socket = await bareSocket(server, {}, { authorization: `bearer ${ADMIN_TOKEN}` });
    socket.ask(`subscription { feed(scope: ALL, after: "${all[3].cursor}") { streamId } }`);
    expect((await until(() => socket.messages[0])).payload.data.feed).toEqual({ streamId: gameId });
    socket.close();
  });

  it.each([WITH_ADMIN, {}])('is not ALL without the right token, on a server with %j', async (env) => {
    const server = await (await newSite()).start(env);
    const wrong = ['', 'Bearer', 'Bearer undefined', `Basic ${ADMIN_TOKEN}`, `Bearer ${ADMIN_TOKEN}x`];
    for (const authorization of env === WITH_ADMIN ? wrong : [`Bearer ${ADMIN_TOKEN}`]) {
      const client = new Client(server.url, { authorization });
      expect(await outcome(feedPage(client, ALL))).toBe('FORBIDDEN');
      expect(await outcome(feedPage(client))).toBe('accepted');
    }
    expect(await outcome(followFeed(server, ALL).first())).toBe('FORBIDDEN');
  });

  it('does not make the operator’s token a way to sealed data', async () => {
    const server = await start();
    await server.playing();
    expect(JSON.stringify(await wholeFeed(operatorOf(server), ALL))).not.toMatch(/5314|salt|tokens/);
    const reply = await fetch(new URL('/upkeep', server.url), {
      method: 'POST',
      headers: { authorization: `Bearer ${ADMIN_TOKEN}`, 'content-type': 'application/json' },
      body: JSON.stringify({ step: 'logsFrom', args: [randomUUID()] }),
    });
    expect(reply.status).toBe(404);
  });

  it('is crossed in short pages where it hides very many events', async () => {
    const site = await newSite();
    const server = await site.start();
    await site.sql(filler(20_010, { listed: false }));
    const { gameId } = await server.register();
    await until(async () => (await metric(server, 'cowbell_feed_head_position')) === 20_011);
    expect(await feedPage(server)).toMatchObject({ entries: [], hasNextPage: true });
    expect(await wholeFeed(server)).toMatchObject([{ streamId: gameId, position: 20_011 }]);
    expect(await followFeed(server).first()).toMatchObject({ streamId: gameId });
  });
});

it('refuses a malformed cursor or page size, and another database’s cursor', async () => {
  const other = await start();
  await other.playing();
  const [first, second] = (await wholeFeed(other)).map(({ cursor }) => cursor);
  await other.stop();

  const server = await start();
  await server.register();
  const outcomes = (after) =>
    Promise.all([feedPage(server, { after }), followFeed(server, { after }).first()].map(outcome));
  for (const after of [first, second])
    expect(await outcomes(after)).toEqual(['FEED_DIVERGED', 'FEED_DIVERGED']);
  for (const after of ['', '1', first.slice(0, -2)])
    expect(await outcomes(after)).toEqual(['INVALID_ARGUMENT', 'INVALID_ARGUMENT']);
  for (const size of [0, 1001])
    expect(await outcome(feedPage(server, { first: size }))).toBe('INVALID_ARGUMENT');

  const pages = oneTo(25).map(
    (each) => `p${each}: feed(first: 1000) { entries { position data hash type } }`,
  );
  expect(await outcome(server.ask(`{ ${pages.join(' ')} }`))).toBe('LIMIT_EXCEEDED');
});

describe('erasing', () => {
  it('takes a game’s entries out, keeps their cursors, and adds StreamErased in the scopes that showed it', async () => {
    const server = await start();
    const live = followFeed(server);
    const [rude, hidden, kept] = [
      await server.playing({ names: ['Mallory'] }),
      await server.register({ names: ['Mallory'], listed: false }),
      await server.register(),
    ];
    const before = await wholeFeed(operatorOf(server), ALL);
    await live.find(({ position }) => position === 4);
    for (const { gameId } of [rude, hidden]) await server.admin.erase(gameId);

    const all = await wholeFeed(operatorOf(server), ALL);
    const erased = { type: 'StreamErased', streamType: 'CONTEST', data: {}, previousHash: null };
    expect(all).toMatchObject([
      before[3],
      { ...erased, position: 5, streamId: rude.gameId, version: 2, hash: before[1].hash },
      { ...erased, position: 6, streamId: hidden.gameId, version: 1, hash: before[2].hash },
    ]);
    expect(JSON.stringify(all)).not.toContain('Mallory');
    expect(await wholeFeed(server, { after: before[0].cursor })).toEqual(all.slice(0, 2));
    expect(await live.find(({ position }) => position === 5)).toEqual(all[1]);

    expect(await erasureOf(server, ` ${rude.gameId.toUpperCase()}`)).toEqual({
      erasedAt: all[1].occurredAt,
      version: 2,
      headHash: before[1].hash,
    });
    for (const id of [kept.gameId, randomUUID(), 'nonsense']) expect(await erasureOf(server, id)).toBeNull();
  });

  it('comes after every event of its game, and reaches pages that were read ahead', async () => {
    const site = await newSite();
    const server = await site.start();
    await site.sql(filler(200));
    const { gameId } = await server.playing();
    await site.sql(filler(300, { name: 'later' }));
    const { endCursor: after } = await feedPage(server, { first: 200 });
    await server.admin.erase(gameId);
    const rest = await wholeFeed(server, { after, first: 200 });
    expect(rest.filter(({ streamId }) => streamId === gameId)).toMatchObject([{ position: 503 }]);
    expect(typesOf(rest).at(-1)).toBe('StreamErased');
  });
});
