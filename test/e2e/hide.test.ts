import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { EVERY_LIST, listsWith, rankedPlayer } from '../kit/hiding.js';
import { failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();

async function expectOnlyAda(server) {
  await until(async () => (await listsWith(server, 'Ada')).length === EVERY_LIST.length);
  expect(await listsWith(server, 'Rude')).toEqual([]);
}

it('keeps a name hidden through a rebuild, a backup and a restore', async () => {
  const [site, copy] = [await newSite(), await newSite()];
  const server = await site.start();
  const rude = await rankedPlayer(server, 'Rude');
  expect(await site.run(['hide', rude.id]).exit).toEqual({
    code: 0,
    output: expect.stringContaining('is hidden'),
  });
  await rankedPlayer(server, 'Ada');
  await expectOnlyAda(server);
  expect((await site.run(['unhide', rude.gameId]).exit).output).toContain('stays hidden');
  for (const id of [randomUUID(), 'Rude'])
    expect(await site.run(['hide', id]).exit).toEqual(failure(/\bid\b/));

  await site.sql('TRUNCATE hidings, daily_hidings');
  for (const command of [['rebuild'], ['rebuild', 'daily-standings'], ['audit', '--all']])
    expect(await site.run(command).exit).toMatchObject({ code: 0 });
  await expectOnlyAda(server);

  const { stdout: backup } = await site.run(['backup']).fed();
  expect(await copy.run(['restore', '-']).fed(backup)).toMatchObject({ code: 0 });
  const restored = await copy.start();
  await expectOnlyAda(restored);
  await copy.run(['unhide', rude.id]).exit;
  await until(async () => (await listsWith(restored, 'Rude')).length === EVERY_LIST.length);
});
