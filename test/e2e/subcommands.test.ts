import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { wholeDuel } from '../kit/plays.js';
import { failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { everyRow } from '../kit/stock.js';

const newSite = withSites();

it('prints its addresses and where the data lives, and on Ctrl-C closes sockets and exits', async () => {
  const site = await newSite();
  const server = await site.spawn();
  const feed = server.follow((await server.register()).gameId);
  await feed.first();
  const { code, output } = await server.stop('SIGINT');
  expect(code).toBe(0);
  expect(output.split('\n')).toEqual([
    'Cowbell is ready.',
    expect.stringMatching(/^ +Play +http:\/\/127.0.0.1:\d+\/$/),
    expect.stringContaining(server.url),
    expect.stringContaining('ws://'),
    expect.stringContaining(site.name),
    '',
  ]);
  await expect(feed.all()).rejects.toMatchObject({ cause: { code: 1001 } });
});

it('has nothing to migrate a second time, and refuses a database from a newer release', async () => {
  const site = await newSite();
  expect((await site.run(['migrate']).exit).code).toBe(0);
  expect(await site.run(['migrate']).exit).toEqual({
    code: 0,
    output: expect.stringMatching(/^Up to date: .*\n$/),
  });
  await site.sql(
    "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'FromTheFuture9999999999999')",
  );
  // Even a migration that it could run is left alone.
  await site.sql("DELETE FROM migrations WHERE name LIKE 'AllowErasing%'");
  const before = await everyRow(site);
  for (const args of [['serve'], ['backup'], ['erase', randomUUID()]])
    expect(await site.run(args).exit).toEqual(failure(/newer release.*Upgrade/));
  expect(await everyRow(site)).toEqual(before);
});

it('exports from the database, whether a server is running or was killed', async () => {
  const site = await newSite();
  const server = await site.spawn();
  const { gameId } = await wholeDuel(server);
  const transcript = await server.library.transcript(gameId);
  expect(JSON.parse((await site.run(['export', gameId]).exit).output)).toEqual(transcript);
  await server.stop('SIGKILL');
  expect(JSON.parse((await site.run(['export', gameId]).exit).output)).toEqual(transcript);
});
