import { readFileSync, rmSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { oneTo, outcome } from '../kit/client.js';
import {
  erasureOf,
  feedPage,
  headCursor,
  operatorOf,
  positionsOf,
  typesOf,
  wholeFeed,
  WITH_ADMIN,
} from '../kit/feed.js';
import { saved } from '../kit/files.js';
import { BUILT, failure } from '../kit/process.js';
import { ON_POSTGRES, withSites } from '../kit/site.js';
import { underLoad } from '../kit/stock.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const everything = (server) => wholeFeed(operatorOf(server), { scope: 'ALL' });
const backUp = async (site) => (await site.run(['backup']).fed()).stdout;
const entriesIn = (text) => Array.from(text.matchAll(/^(\{.*\})\n/gm), ([, line]) => JSON.parse(line));

it('is backed up at one position while games go on, and restored with its cursors and erasures', async () => {
  const [source, target] = [await newSite(), await newSite()];
  const server = await source.start(WITH_ADMIN);
  const idempotencyKey = 'k'.repeat(32);
  const [erased] = await Promise.all(
    oneTo(60).map((each) => server.register(each === 1 ? { idempotencyKey } : {})),
  );
  await server.admin.erase(erased.gameId);
  const { stdout } = await underLoad(server, () => source.run(['backup']).fed());
  const original = await everything(server);

  expect((await target.run(['restore', '-']).fed(stdout)).code).toBe(0);
  const copy = await target.start(WITH_ADMIN);
  const restored = await everything(copy);
  expect(restored.length).toBeGreaterThanOrEqual(60);
  expect(restored).toEqual(original.slice(0, restored.length));
  expect(await erasureOf(copy, erased.gameId)).toEqual(await erasureOf(server, erased.gameId));
  expect(await outcome(copy.register({ idempotencyKey }))).toBe('COMMAND_ID_REUSED');

  // The two sites play on, each in its own way.
  await Promise.all([server.register(), copy.register()]);
  expect(await wholeFeed(copy, { after: restored.at(-1).cursor })).toHaveLength(1);
  const next = (await everything(server))[restored.length];
  expect(await outcome(feedPage(copy, { after: next.cursor }))).toBe('FEED_DIVERGED');
});

it('adds a backup to a database that has events at new positions, and says where their erasures differ', async () => {
  const [source, target] = [await newSite(), await newSite()];
  let server = await source.start(WITH_ADMIN);
  const [first, second] = [await server.register(), await server.register()];
  await server.start(first.host);
  const earlier = await backUp(source);
  const third = await server.register();
  for (const { gameId } of [second, third]) await server.admin.erase(gameId);
  const later = await backUp(source);
  await server.stop();

  server = await target.start();
  const own = await server.register();
  await server.stop();
  await target.run(['restore', '-']).fed(earlier);
  await target.run(['erase', first.gameId]).exit;
  const { stdout } = await target.run(['restore', '-', '--include-erased', '--trust-keys']).fed(later);
  expect(stdout).toMatch(new RegExp(`1 added.*\nBrought back ${first.gameId}.*\nKept ${second.gameId}.*\n$`));

  server = await target.start(WITH_ADMIN);
  expect(
    (await everything(server)).map(({ position, streamId, type }) => [position, streamId, type]),
  ).toEqual([
    [1, own.gameId, 'PlayersRegistered'],
    [3, second.gameId, 'PlayersRegistered'],
    [5, first.gameId, 'StreamErased'],
    [6, third.gameId, 'StreamErased'],
    [7, first.gameId, 'PlayersRegistered'],
    [8, first.gameId, 'TurnStarted'],
  ]);
  expect(await erasureOf(server, first.gameId)).toBeNull();
  expect(await erasureOf(server, third.gameId)).toMatchObject({ version: 1 });
});

it('gives an earlier release’s events positions by time, from its database or its backup, which it still writes', async () => {
  const [upgraded, restored] = [await newSite(), await newSite()];
  if (!ON_POSTGRES) rmSync(`${upgraded.folder}/format`);
  await upgraded.sql(
    'DROP SCHEMA public CASCADE; CREATE SCHEMA public',
    readFileSync('test/releases/0.1.0/database.sql', 'utf8'),
  );
  const backup = await backUp(upgraded);
  expect(backup).toMatch(/^\{"format":"cowbell-backup\/1"\}\n/);
  expect(await upgraded.run(['migrate']).exit).toEqual({
    code: 0,
    output: expect.stringMatching(/positions .* 100%.*Ran CreateFeed/s),
  });
  await restored.run(['restore', '-']).fed(backup);

  const expected = entriesIn(backup)
    .flatMap(({ events = [] }) => events)
    .map(({ occurredAt, gameId, version }) => `${occurredAt} ${gameId} ${String(version).padStart(3)}`)
    .sort();
  for (const site of [upgraded, restored]) {
    const entries = await everything(await site.start(WITH_ADMIN));
    expect(positionsOf(entries)).toEqual(oneTo(expected.length));
    expect(
      entries.map((each) => `${each.occurredAt} ${each.streamId} ${String(each.version).padStart(3)}`),
    ).toEqual(expected);
  }
});

it('is written by cowbell feed as lines of JSON, with or without a server', async () => {
  const site = await newSite();
  const server = await site.start(WITH_ADMIN);
  await server.playing({ names: ['Zoë \u2028'] });
  await server.register({ listed: false });
  const all = await wholeFeed(operatorOf(server), { scope: 'ALL', metadata: true });
  const lines = async (args, env?) => entriesIn((await site.run(['feed', ...args], env).fed()).stdout);
  const there = ['--server', server.url];

  expect(await lines([])).toEqual(all.slice(0, 2).map((entry) => ({ ...entry, metadata: null })));
  expect(await lines(['--all', '--after', `"${all[0].cursor}"\n`])).toEqual(all.slice(1));
  expect(await lines(['--all', ...there], WITH_ADMIN)).toEqual(all);
  expect(await site.run(['feed', '--all', ...there]).exit).toEqual(failure(/COWBELL_ADMIN_TOKEN/));
  await server.stop();
  expect(await lines(['--all'])).toEqual(all);
  const elsewhere = Buffer.from(`9 ${'f'.repeat(16)}`).toString('base64url');
  expect(await site.run(['feed', '--follow', '--after', elsewhere]).exit).toEqual(failure(/older copy/));
});

it('goes on where a file ends, by the manual’s lines, wherever it was cut off', async () => {
  const site = await newSite();
  const server = await site.start();
  await server.playing();
  const all = await wholeFeed(server, { metadata: true });
  const [, recipe = ''] =
    /where a file ends:\s+```sh\n(.*?)```/s.exec(readFileSync('docs/api.md', 'utf8')) ?? [];
  const first = JSON.stringify(all[0]);
  for (const kept of [first, `${first}\n`, `${first}\n{"posi`]) {
    const file = saved(kept);
    await site.run(
      ['-c', recipe.replace('npx cowbell', '"$@"').replaceAll('events.ndjson', file), 'sh', ...BUILT],
      {},
      ['sh'],
    ).exit;
    expect(readFileSync(file, 'utf8')).toBe(all.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  }
});

it('is followed across a restart of the server, until nobody reads it', async () => {
  const site = await newSite();
  let server = await site.spawn();
  const PORT = new URL(server.url).port;
  const { host } = await server.playing();
  const args = [
    'feed',
    '--follow',
    '--after',
    await headCursor(server),
    ...(ON_POSTGRES ? ['--server', server.url] : []),
  ];
  const follower = site.run(args);
  const head = site.run(['-c', `"$@" | head -1`, 'sh', ...BUILT, ...args], {}, ['sh']);
  await server.guess(host, '1234');
  await until(() => entriesIn(follower.output()).length === 1 && head.output());

  await server.stop('SIGKILL');
  await until(() => follower.output().includes('Trying again'));
  server = await site.spawn({ PORT });
  await server.guess(host, '5314');
  await until(() => follower.output().includes('ContestEnded'));
  expect(typesOf(entriesIn(follower.output()))).toEqual([
    'GuessSubmitted',
    'GuessSubmitted',
    'TurnEnded',
    'ContestEnded',
  ]);
  expect((await head.exit).code).toBe(0);
});
