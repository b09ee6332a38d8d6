import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { expectAccessible, withDevices } from '../kit/browser.js';
import { oneTo } from '../kit/client.js';
import { button, copied, gameIdOf, hears, press, region, sees } from '../kit/page.js';
import { withServer } from '../kit/site.js';
import { solve } from '../kit/solver.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

const onPhone = (page) => page.setViewportSize({ width: 375, height: 553 });
const places = (page) => region(page, 'Leaderboard').getByRole('link');
const ranksOn = async (page) => (await places(page).allTextContents()).map((line) => parseInt(line));

async function solved(name, leagueKey) {
  const { host, contest } = await server.register({ names: [name], leagueKey });
  await solve(server, host);
  return contest.league;
}

async function contestOn(page) {
  await page.waitForURL('**/games/*');
  return server.contest(gameIdOf(page));
}

it('pages the leaderboard and a league’s table, and finds a name with its rank', async () => {
  const leagueKey = randomUUID();
  const [league] = await Promise.all(oneTo(12).map((each) => solved(`Member ${each}`, leagueKey)));
  await Promise.all(oneTo(9).map((each) => solved(`Outsider ${each}`, null)));

  for (const [address, count] of [
    ['/', 21],
    [`/?league=${league}`, 12],
  ]) {
    const page = await open(server, address);
    for (let shown = 10; shown < count; shown += 10) await press(page, 'More places');
    await places(page)
      .nth(count - 1)
      .waitFor();
    expect([await ranksOn(page), await button(page, 'More places').count()]).toEqual([oneTo(count), 0]);

    await page.getByLabel('Find a name').fill(await places(page).last().locator('.who').innerText());
    await page.keyboard.press('Enter');
    await places(page).nth(1).waitFor({ state: 'detached' });
    await places(page).waitFor();
    expect(await ranksOn(page)).toEqual([count]);
    await page.getByLabel('Find a name').fill('Nobody');
    await page.keyboard.press('Enter');
    await sees(page, 'Nobody of that name has solved');
  }
});

it('opens a league’s link on its table, where Play starts a game only in that league', async () => {
  const leagueKey = randomUUID();
  const league = await solved('Member', leagueKey);
  const page = await open(server, `/?league=${league}`, onPhone);
  await sees(places(page), 'Member');
  const { y, height } = await places(page).boundingBox();
  expect(y + height).toBeLessThan(553);
  expect(await page.getByRole('button', { name: /^Play/ }).count()).toBe(1);

  for (const [typed, why] of [
    ['', "Enter the league's key first."],
    [league, /^A league's key has 32 to 200 characters/],
    [page.url(), "That is the link to a league's table."],
    [randomUUID(), 'That is not the key of this league.'],
  ]) {
    await page.getByLabel('League key').fill(typed);
    await press(page, 'Play contest');
    await hears(page, why);
  }
  await expectAccessible(page);
  await page.getByLabel('League key').fill(` ${leagueKey} `);
  await press(page, 'Play contest');
  expect(await contestOn(page)).toMatchObject({ league, ranked: true });

  await page.goto(`/?league=${league}`);
  await press(page, 'With friends');
  await press(page, 'Create the contest');
  expect(await contestOn(page)).toMatchObject({ league, ranked: true });
});

it('takes a pasted link for a link, and never for the key of another league', async () => {
  const league = await solved('Linked', randomUUID());
  const page = await open(server);
  const link = new URL(`/?league=${league}`, page.url()).href;
  await press(page, 'With friends');
  await page.getByText('More', { exact: true }).click();
  await page.getByLabel('League key').fill(link);
  await press(page, 'Create the contest');
  await hears(page, "That is the link to a league's table.");
  await page.keyboard.press('Escape');

  await page.getByLabel('League id').fill(link);
  await page.keyboard.press('Enter');
  await page.waitForURL(link);
  await sees(places(page), 'Linked');
  await sees(page, "To count, a contest needs the league's key.");
});

it('offers no game at a league’s link that was cut short', async () => {
  const page = await open(server, '/?league=0123456789ab');
  await hears(page, "A league's id has 16 hex digits.");
  expect(await page.getByRole('button', { name: /^Play/ }).count()).toBe(0);
  await page.getByRole('link', { name: 'Play outside the league' }).click();
  await button(page, 'Play duel').waitFor();
});

it('makes a league’s key in the set-up, and says before play when a contest will not count', async () => {
  const page = await open(server, '/', onPhone);
  await press(page, 'With friends');
  await page.getByText('More', { exact: true }).click();
  await page.getByLabel('League key').fill('Tuesday');
  await press(page, 'Create the contest');
  await hears(page, /^A league's key has 32 to 200 characters/);
  expect(await page.getByText('This contest counts').count()).toBe(0);

  await press(page, 'Make a key for a new league');
  const link = await copied(page, 'Copy link to its table');
  await page.getByLabel('Keep it out').check();
  await hears(page, "This contest will not count in the league's table");
  await expectAccessible(page);
  await page.getByLabel('Keep it out').uncheck();
  await hears(page, "This contest counts in the league's table.");
  await press(page, 'Create the contest');
  const { league } = await contestOn(page);
  expect(link).toBe(new URL(`/?league=${league}`, page.url()).href);

  await page.goto(link);
  await sees(page, "This device has the league's key");
});
