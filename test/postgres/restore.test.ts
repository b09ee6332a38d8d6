import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, it } from '@jest/globals';
import { writeBackup } from '../../src/admin/backup-format.js';
import { oneTo } from '../kit/client.js';
import { erasureOf } from '../kit/feed.js';
import { newPlayer } from '../kit/players.js';
import { failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();

function backupOf(games, length) {
  const logs = oneTo(games).map((game) => ({
    events: oneTo(length).map((version) => ({
      gameId: `00000000-0000-4000-8000-${String(game).padStart(12, '0')}`,
      version,
      type: 'Filler',
      occurredAt: '2026-01-01T00:00:00.000Z',
      data: {},
      previousHash: null,
      hash: '',
    })),
    sealed: Array(length).fill({}),
  }));
  return text(Readable.from(writeBackup(1, Readable.from(logs))));
}

it('adds any number of games, and brings up to date only as many as Postgres can lock', async () => {
  const site = await newSite();
  const restore = async (games, length) => site.run(['restore', '-']).fed(await backupOf(games, length));
  expect((await restore(4001, 1)).stdout).toContain('4001 added');
  expect(await restore(4001, 2)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/more than 4,000 games up to date. Restore into an empty database/),
  });
  expect((await restore(4000, 2)).stdout).toContain('0 added, 4000 brought up to date');
});

it('refuses a second restore while one runs, in words, and the first ends well', async () => {
  const site = await newSite();
  await site.migrate();
  const backup = await backupOf(3, 1);
  const first = site.run(['restore', '-']);
  first.stdin.write(backup.slice(0, -20));
  await untilRestoring(site);

  expect(await site.run(['restore', '-']).fed(backup)).toMatchObject(
    failure(/Another restore .* is running/),
  );
  expect((await first.fed(backup.slice(-20))).stdout).toContain('3 added');
});

it('refuses to bring back a player whose deletion begins while it runs', async () => {
  const site = await newSite();
  const server = await site.start();
  const ada = await newPlayer(server);
  const { gameId } = await ada.startPairs();
  const backup = (await site.run(['backup']).fed()).stdout;
  const restoring = site.run(['restore', '-', '--include-erased']);
  await untilRestoring(site);
  await ada.library.deletePlayer();
  await until(() => erasureOf(server, gameId));

  expect(await restoring.fed(backup)).toMatchObject(failure(/still being deleted.*No game was changed/));
  expect((await site.run(['restore', '-', '--include-erased']).fed(backup)).stdout).toContain('2 added');
});

function untilRestoring(site) {
  const locks = `SELECT 1 FROM pg_locks JOIN pg_database ON oid = database WHERE datname = '${site.name}' AND objid = 2`;
  return until(async () => (await site.sql(locks))[0].length > 0);
}
