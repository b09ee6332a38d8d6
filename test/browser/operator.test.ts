import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { expectAccessible, withDevices } from '../kit/browser.js';
import { operatorOf, WITH_ADMIN } from '../kit/feed.js';
import { rankedPlayer } from '../kit/hiding.js';
import { hears, press, region, sees } from '../kit/page.js';
import { openDates } from '../kit/players.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();
const open = withDevices();

it('takes a hidden name off open pages, and lets its owner download their data', async () => {
  const server = await (await newSite()).start(WITH_ADMIN);
  const [rude] = [await rankedPlayer(server, 'Rude'), await rankedPlayer(server, 'Ada')];
  const [home, table] = [await open(server), await open(server, `/daily/${openDates()[0]}`)];
  const lists = [region(home, 'Lobby'), region(home, 'Leaderboard'), region(table, 'Table')];
  for (const list of lists) await sees(list, 'Rude');

  await operatorOf(server).library.setHidden({ id: rude.id, hidden: true });
  for (const list of lists) {
    await list.getByText('Rude').first().waitFor({ state: 'detached' });
    await sees(list, 'Ada');
  }

  const stored = JSON.stringify({ id: rude.id, key: rude.key, name: 'Rude' });
  const own = await open(server, `/players/${rude.id}`, (page) =>
    page.addInitScript(`localStorage['cowbell:player'] = '${stored}'`),
  );
  const [download] = await Promise.all([own.waitForEvent('download'), press(own, 'Download my data')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(await rude.library.myData());
  await expectAccessible(own);
});

it('shows the id of a request that the server failed on, which its log has', async () => {
  const site = await newSite();
  const server = await site.start();
  const page = await open(server);
  await sees(page, 'Nobody has solved');
  await site.sql('ALTER TABLE games RENAME TO broken');
  await press(page, 'Play pairs');
  await hears(page, 'Server error');
  const [id] = /[0-9a-f]{16}/.exec(await page.locator('.connection').textContent()) ?? [];
  expect(server.output()).toMatch(new RegExp(`"level":"error".*"requestId":"${id}"`));
});
