import { expect, it } from '@jest/globals';
import { expectAccessible, intercept, withDevices } from '../kit/browser.js';
import { button, gameIdOf, hears, press, region, rowsOf, sees } from '../kit/page.js';
import { withServer } from '../kit/site.js';
import { solve, finishPairs } from '../kit/solver.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

const LEAGUE_KEY = 'the key of the Tuesday evening club';

it('loads under 200 KB of gzipped script, under a policy that stops any other', async () => {
  const scripts: Promise<{ responseBodySize: number }>[] = [];
  const page = await open(server, '/', (device) =>
    device.on(
      'requestfinished',
      (request) => request.resourceType() === 'script' && scripts.push(request.sizes()),
    ),
  );
  await sees(page, 'Nobody has solved');
  const sent = (await Promise.all(scripts)).reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  expect(sent).toBeGreaterThan(10_000);
  expect(sent).toBeLessThan(200_000);

  const { headers } = await fetch(new URL('/games/any/replay', server.url));
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
});

it('shows the lobby and the leaderboard live, and one league’s without giving its key away', async () => {
  const page = await open(server);
  await sees(region(page, 'Leaderboard'), 'Nobody has solved');
  await solve(server, (await server.register({ names: ['<b>Outsider</b>'] })).host);
  const member = await server.register({ names: ['Member'], leagueKey: LEAGUE_KEY });
  const line = region(page, 'Lobby').getByRole('link', { name: 'Member' });
  await sees(line, 'Live');
  await solve(server, member.host);
  await line.filter({ hasNotText: 'Live' }).waitFor();
  await sees(region(page, 'Leaderboard'), 'Member');
  await sees(region(page, 'Leaderboard'), '<b>Outsider</b>');
  await expectAccessible(page);

  await page.getByLabel('League id').fill('Tuesday');
  await page.keyboard.press('Enter');
  await hears(page, "A league's id has 16 hex digits.");
  await page.getByLabel('League id').fill(LEAGUE_KEY);
  await page.keyboard.press('Enter');
  await sees(region(page, 'Leaderboard'), 'Member');
  expect(await region(page, 'Leaderboard').getByRole('listitem').count()).toBe(1);
  expect(new URL(page.url()).search).toBe(`?league=${member.contest.league}`);
});

it('gives a name’s statistics and its past games, a page at a time', async () => {
  const name = 'W'.repeat(30);
  const { attempts } = await solve(server, (await server.register({ names: [name] })).host);
  for (let duels = 0; duels < 9; duels++) await server.resign((await server.startDuel({ name })).player);

  const page = await open(server);
  await press(page, 'Show statistics');
  await page.getByLabel("Player's name").fill(` ${name.toLowerCase()} `);
  await page.keyboard.press('Enter');
  await sees(region(page, 'Statistics'), '0 of 9');
  await page.getByRole('img', { name: `1 solved in ${attempts.length} attempt` }).waitFor();
  await press(page, 'Older games');
  const games = page.getByRole('list', { name: 'Past games' }).getByRole('link');
  await sees(games.nth(9), 'Contest');
  expect([await games.count(), await button(page, 'Older games').count()]).toEqual([10, 0]);
  await expectAccessible(page);
});

it('says what is wrong with a name, leads back to an unfinished game, and says when there is no such game', async () => {
  const page = await open(server);
  await page.getByLabel('Your name').fill('A'.repeat(31));
  await press(page, 'Play pairs');
  await hears(page, 'at most 30 characters');
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Play pairs');
  await hears(page, 'Turn any card.');
  const gameId = gameIdOf(page);

  await page.goto(`/games/${gameId?.slice(0, -1)}`);
  await sees(page, 'No such game');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Start a game' }).click();
  await page.getByRole('navigation', { name: 'Your unfinished games' }).getByRole('link').click();
  await hears(page, 'Turn any card.');
  expect(gameIdOf(page)).toBe(gameId);
});

it('leads back to each of many unfinished games, tells them apart, and drops those that end elsewhere', async () => {
  const page = await open(server);
  const players: { gameId: string; token: string }[] = [];
  await intercept(page, server, 'StartPairs', async (_, pass) => {
    const reply = await pass();
    const { pairs, token } = reply.data.startPairs;
    players.push({ gameId: pairs.gameId, token });
    return reply;
  });
  for (let games = 0; games < 6; games++) {
    await press(page, 'Play pairs');
    await hears(page, 'Turn any card.');
    await page.goto('/transcript');
    if (games === 0) await finishPairs(server, { player: players[0] });
    await page.goto('/');
  }
  await server.reveal(players[1], 0, 0);

  const list = page.getByRole('navigation', { name: 'Your unfinished games' });
  const linkTo = ({ gameId }) => list.locator(`[href="/games/${gameId}"]`);
  await press(list, 'Show all');
  await sees(linkTo(players[1]), /1 card turned · .*\d:\d\d:\d\d/);
  await sees(linkTo(players[2]), '0 cards turned');
  await finishPairs(server, { player: players[5] });
  for (const ended of [0, 5]) await linkTo(players[ended]).waitFor({ state: 'detached' });
  expect(await list.getByRole('link').count()).toBe(4);
  await expectAccessible(page);
});

it('keeps the statistics and past games of an open page up to date', async () => {
  const page = await open(server, '/?player=Latecomer', (device) => device.clock.install());
  await sees(page, 'No listed game has a player of that name.');
  await sees(region(page, 'Statistics'), '0 of 0');
  await server.resign((await server.startDuel({ name: 'Latecomer' })).player);
  await page.clock.fastForward('00:15');
  await sees(region(page, 'Statistics'), '0 of 1');
  await sees(page.getByRole('list', { name: 'Past games' }), 'Duel');
});

it.each([
  ['Play duel', 'PERFECT'],
  ['Casual computer', 'CASUAL'],
])('lets the person move first after “%s”, and says on a phone what does not count', async (start, level) => {
  const page = await open(server, '/', (device) => device.setViewportSize({ width: 375, height: 553 }));
  await sees(region(page, 'Duel'), 'Moving first, or against the casual computer, does not count');
  expect(await rowsOf(region(page, 'Duel'))).toEqual(['7025 +2 -1']);
  await page.getByLabel('I move first').check();
  await press(page, start);
  await page.waitForURL('**/games/*');
  expect(await server.duel(gameIdOf(page))).toMatchObject({
    ranked: false,
    rules: { level, firstToGuess: 'PLAYER' },
  });
});
