import { execFileSync } from 'node:child_process';
import { afterAll, expect, it } from '@jest/globals';
import { startPostgres, type Postgres } from '../../bench/postgres.js';
import { Client, oneTo } from '../kit/client.js';
import { followFeed, positionsOf, wholeFeed } from '../kit/feed.js';
import { cowbell } from '../kit/process.js';
import { until } from '../kit/until.js';

const stops: (() => unknown)[] = [];
afterAll(async () => {
  for (const stop of stops.reverse()) await stop();
});

async function newCluster(name) {
  const postgres = await startPostgres(`${process.env.COWBELL_TEST_SCRATCH}/${name}`);
  stops.push(postgres.crash);
  return postgres;
}

async function serve({ url }: Postgres) {
  const running = cowbell(['serve'], { DATABASE_URL: url });
  const server = new Client(await running.ready());
  stops.push(() => server.disconnect().then(() => running.stop()));
  return server;
}

it('loses no game and no subscriber when Postgres crashes', async () => {
  const postgres = await newCluster('crashing');
  const server = await serve(postgres);
  const [lobby, feed] = [await server.followLobby(), followFeed(server)];
  const before = await server.register();
  const events = server.follow(before.gameId);
  await Promise.all([lobby, events, feed].map((each) => each.first()));

  postgres.crash();
  postgres.start();
  await until(async () => (await fetch(new URL('/readyz', server.url))).ok);

  const after = await server.register();
  await lobby.find(({ gameId }) => gameId === after.gameId);
  await server.forfeit(before.host);
  expect((await events.all()).map(({ version }) => version)).toEqual(oneTo(3));
  await feed.find(({ type }) => type === 'ContestEnded');
  expect(positionsOf(feed.values)).toEqual(oneTo(4));
});

it('keeps its cursors after pg_dump into a new cluster, whose lobby takes no old game for news', async () => {
  const [first, second] = [await newCluster('dumped'), await newCluster('loaded')];
  const old = await serve(first);
  for (const name of oneTo(20)) await old.register({ names: [`Old ${name}`] });
  const entries = await wholeFeed(old);
  execFileSync('psql', ['--set=ON_ERROR_STOP=1', second.url], {
    input: execFileSync('pg_dump', [first.url]),
  });

  const server = await serve(second);
  const lobby = await server.followLobby();
  // Enough for this cluster's transaction ids to pass the other's.
  const names = oneTo(60).map((name) => `New ${name}`);
  for (const name of names) await server.register({ names: [name] });
  await lobby.find(({ playerNames }) => playerNames[0] === names.at(-1));
  expect(lobby.values.map(({ playerNames }) => playerNames[0])).toEqual(names);
  expect((await wholeFeed(server, { after: entries[9].cursor })).slice(0, 10)).toEqual(entries.slice(10));
});
