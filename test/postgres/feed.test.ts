import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { oneTo, outcome } from '../kit/client.js';
import { FEED_ENTRY, feedPage, filler, followFeed, positionsOf, wholeFeed } from '../kit/feed.js';
import { failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { bareSocket, metric } from '../kit/socket.js';
import { begin } from '../kit/transaction.js';
import { until } from '../kit/until.js';

const newSite = withSites();

it('is the same on two nodes, is not held up by an open transaction, and has that one’s events when it commits', async () => {
  const site = await newSite();
  const nodes = await Promise.all([site.start(), site.spawn()]);
  const readers = nodes.map((node) => followFeed(node));
  const commit = await begin(site, filler(2));
  await Promise.all(nodes.flatMap((node) => oneTo(10).map(() => node.playing())));
  await Promise.all(readers.map((reader) => reader.find(({ position }) => position === 40)));

  await commit();
  const entries = await wholeFeed(nodes[1]);
  expect(positionsOf(entries)).toEqual(oneTo(42));
  expect(entries.slice(40)).toMatchObject(
    [1, 2].map((version) => ({ type: 'Filler', version, streamType: 'Filler' })),
  );
  for (const reader of readers) {
    await reader.find(({ position }) => position === 42);
    expect(reader.values).toEqual(entries);
  }
});

it('lets moves go on while the sequencer is stuck, shows its lag, and never answers as if it had caught up', async () => {
  const site = await newSite();
  const server = await site.start();
  const reader = followFeed(server);
  const release = await begin(site, 'SELECT pg_advisory_xact_lock(1668249442, 3)');
  await server.playing();
  expect(await outcome(feedPage(server))).toBe('UNAVAILABLE');
  expect(await metric(server, 'cowbell_sequencer_lag_seconds')).toBeGreaterThan(0.5);
  await release();
  await reader.find(({ position }) => position === 2);
});

it('waits for a reader who has stopped, holds nobody else up, and then gives that one the rest', async () => {
  const site = await newSite();
  const server = await site.spawn();
  // Some 30 MB, which is more than a socket may have unread.
  await site.sql(filler(3000).replace('{"listed"', `{"padding": "${'x'.repeat(10_000)}", "listed"`));
  const slow = await bareSocket(server);
  slow.pause();
  slow.ask(`subscription { feed { ${FEED_ENTRY} } }`);
  await until(async () => (await metric(server, 'cowbell_subscribers')) === 1);

  await server.playing();
  await followFeed(server).find(({ position }) => position === 3002);
  slow.resume();
  await until(() => slow.messages.length === 3002);
  expect(positionsOf(slow.messages.map(({ payload }) => payload.data.feed))).toEqual(oneTo(3002));
  slow.terminate();
});

it('ends a subscription, and keeps the lobby going, when the database goes back under them', async () => {
  const site = await newSite();
  const server = await site.start();
  const [reader, lobby] = [followFeed(server), await server.followLobby()];
  await server.playing();
  await Promise.all([reader.find(({ position }) => position === 2), lobby.first()]);

  await site.sql("BEGIN; SET LOCAL cowbell.erasing = 'on'; DELETE FROM events; DELETE FROM feed; COMMIT");
  expect(await outcome(reader.all())).toBe('FEED_DIVERGED');
  await until(async () => (await server.register({ names: ['Later'] })) && lobby.values.length > 1);
  expect(lobby.values[1].playerNames).toEqual(['Later']);
});

it('refuses a cursor whose event is at its position, but behind other events', async () => {
  const [one, other] = await Promise.all(
    ['a move', 'a time-out in its place'].map(async (name) => {
      const site = await (await newSite()).migrate();
      await site.sql(filler(1, { name }), filler(1, { name: 'the same time-out' }));
      return site.start();
    }),
  );
  const [{ cursor, ...entry }] = (await wholeFeed(one)).slice(1);
  expect((await wholeFeed(other))[1]).toMatchObject(entry);
  expect(await outcome(feedPage(other, { after: cursor }))).toBe('FEED_DIVERGED');
});

it.each(['feed', 'export --csv'])('is not created by cowbell %s in another’s database', async (command) => {
  const site = await newSite();
  expect(await site.run(command.split(' ')).exit).toEqual(failure(/There are no games in/));
  expect(await site.sql("SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([[]]);
});

it.each([
  ['from a database that takes no writes', 'default_transaction_read_only = on'],
  ['by a role that can only read', 'role = pg_read_all_data'],
])('is backed up %s, with the events that had no position yet', async (_, setting) => {
  const [source, target] = [await newSite(), await newSite()];
  const server = await source.start();
  await server.playing();
  const before = await wholeFeed(server);
  await server.stop();
  await source.sql(filler(3), `ALTER DATABASE ${source.name} SET ${setting}`);

  const { stdout } = await source.run(['backup']).fed();
  expect((await target.run(['restore', '-']).fed(stdout)).stdout).toContain('2 added');
  expect(await wholeFeed(await target.start())).toMatchObject([
    ...before,
    ...oneTo(3).map((version) => ({ version })),
  ]);
});

it('is filled on upgrading in steps, across a kill, while this release and the last make moves', async () => {
  const site = await newSite();
  const OLD = 12_000;
  await site.sql(
    'DROP SCHEMA public CASCADE; CREATE SCHEMA public',
    readFileSync('test/releases/0.1.0/database.sql', 'utf8'),
  );
  const [, [{ count }]] = await site.sql(filler(OLD), 'SELECT count(*)::integer FROM events');
  await site.migrate();
  // The third step, and any later one, waits until the test lets it go on.
  await site.sql(`
    CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NULL; END $$;
    CREATE TRIGGER dawdle AFTER UPDATE ON feed_backfill FOR EACH ROW WHEN (NEW.copied > 4000) EXECUTE FUNCTION dawdle()`);
  const release = await begin(site, 'SELECT pg_advisory_xact_lock(7)');

  const killed = await site.spawn({ COWBELL_LOG_LEVEL: 'info' });
  await until(async () => (await site.sql('SELECT FROM feed_backfill WHERE copied = 4000'))[0].length);
  const games = await Promise.all(oneTo(10).map(() => killed.playing()));
  expect(await outcome(killed.subscribe('subscription { lobbyChanged { id } }').first())).toBe('UNAVAILABLE');
  expect((await killed.stop('SIGKILL')).output).toMatch(/"percent":\d+,"msg":"Giving an earlier release/);
  // With a time from before every other.
  const older = `INSERT INTO events VALUES ('${'f'.repeat(32)}', 1, 'Older', '2020-01-01', '{"listed": true}', NULL, '')`;
  expect(await site.sql(older)).toEqual([[]]);

  await release();
  const [server] = await Promise.all([site.start(), site.spawn()]);
  const entries = await until(() => wholeFeed(server).catch(() => null));
  expect(positionsOf(entries)).toEqual(oneTo(count + 21));
  const times = entries.slice(0, count).map(({ occurredAt }) => occurredAt);
  expect(times).toEqual(times.toSorted());
  expect(new Set(entries.slice(count, -1).map(({ streamId }) => streamId))).toEqual(
    new Set(games.map(({ gameId }) => gameId)),
  );
  expect(entries.at(-1).type).toBe('Older');
  expect(await site.sql("SELECT FROM pg_tables WHERE tablename LIKE 'feed_back%'")).toEqual([[]]);
});
