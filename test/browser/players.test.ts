import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { findKey } from '../../src/players/domain/key.js';
import { expectAccessible, withDevices } from '../kit/browser.js';
import { outcome } from '../kit/client.js';
import {
  button,
  confirm,
  follow,
  gameIdOf,
  guess,
  newTab,
  playerOn,
  press,
  region,
  sees,
  tabTo,
} from '../kit/page.js';
import { newPlayer, seated, withKey } from '../kit/players.js';
import { withServer } from '../kit/site.js';
import { until } from '../kit/until.js';

const device = withDevices();
let server;
withServer((started) => (server = started));

/** A device with a new player, in their daily. */
async function playing(name) {
  const page = await device(server);
  await page.getByLabel('Your name').fill(name);
  await press(page, "Play today's daily");
  await page.waitForURL(/games/);
  return page;
}

async function linkOf(page) {
  await follow(page, 'Your page');
  await press(page, 'Play on another device');
  const link = await page.getByRole('textbox', { name: 'Sign-in link' }).inputValue();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  return link;
}

/** Loses the replies to an operation, which the server has carried out, for as long as `isLosing` says. */
const loseReplies = (page, operation, isLosing) =>
  page.route('**/graphql', async (route) => {
    const { operationName, query, variables } = route.request().postDataJSON();
    if (operationName !== operation || !isLosing()) return route.fallback();
    await withKey(server, findKey(route.request().headers().authorization ?? '')).post(query, variables);
    return route.abort();
  });

it('moves to another device by a link, and goes on there with every game, the unfinished ones first', async () => {
  const phone = await playing('Ada');
  const daily = gameIdOf(phone);
  await follow(phone, 'Cowbell');
  await press(phone, 'Play duel');
  await confirm(phone, 'Resign');
  const link = await linkOf(phone);

  const addresses: string[] = [];
  const laptop = await device(server, link, (page) =>
    page.on('request', (request) => addresses.push(request.url())),
  );
  await sees(laptop, 'This is the key of Ada');
  expect(laptop.url()).not.toContain('player_');
  await expectAccessible(laptop);
  await tabTo(laptop, button(laptop, 'Sign in'));
  await follow(laptop, 'Your page');
  const games = region(laptop, 'Your games').getByRole('link');
  await until(async () => (await games.count()) === 2);
  expect(await games.allTextContents()).toEqual([
    expect.stringMatching(/^DailyAdaLive/),
    expect.stringMatching(/^DuelAdaLost to the computer\d/),
  ]);
  await games.first().click();
  await guess(laptop, 1, '1234');
  await until(async () => (await server.hintHistory(daily)).length === 1);
  expect(addresses.join()).not.toContain('player_');

  await follow(laptop, 'Your page');
  await laptop.getByRole('textbox', { name: 'Your name' }).fill('Countess');
  await laptop.keyboard.press('Enter');
  await laptop.getByRole('heading', { name: 'Countess' }).waitFor();
  await phone.goto('/');
  await until(async () => (await phone.getByLabel('Your name').inputValue()) === 'Countess');
});

it('asks before a link replaces the player who is there, and takes a saved key as it is pasted', async () => {
  const [ada, grace] = [await playing('Ada'), await playing('Grace')];
  const [before, gracesDaily] = [await playerOn(grace), grace.url()];
  await grace.goto(await linkOf(ada));
  await sees(grace, /Grace #\w{6} is signed in here/);
  await expectAccessible(grace);
  const [download] = await Promise.all([grace.waitForEvent('download'), press(grace, 'Save their key')]);
  expect(await playerOn(grace)).toMatchObject(before);
  await press(grace, 'Replace them');
  await grace.waitForURL('/');
  await grace.goto(gracesDaily);
  await grace.getByRole('link', { name: 'Watch', exact: true }).waitFor();

  const other = await device(server, '/sign-in');
  for (const [pasted, answer] of [
    [before.key.slice(0, -1), 'no whole key'],
    [`player_${'0'.repeat(32)}`, 'No player has that key'],
    [readFileSync(await download.path(), 'utf8'), 'This is the key of Grace'],
  ]) {
    await other.getByLabel('Your key').fill(pasted);
    await press(other, 'Go on');
    await sees(other, answer);
  }
});

it('seats a player and a second person on their device, tells them from guests, and lets the host act from elsewhere', async () => {
  const ada = await playing('Ada');
  await follow(ada, 'Cowbell');
  await press(ada, 'With friends');
  await press(ada, 'Create the contest');
  await ada.getByLabel('Or add someone here').fill('Alan');
  await press(ada, 'Add');
  const gameId = gameIdOf(ada);
  await sees(ada.getByRole('list', { name: 'Who is playing' }), 'Alan Guest');
  const { id, key } = await playerOn(ada);
  expect(await seated(server, gameId)).toEqual([id, null]);

  const laptop = await device(server, `/sign-in#${key}`);
  await press(laptop, 'Sign in');
  await laptop.goto(`/games/${gameId}`);
  await confirm(laptop, 'End turn');
  await confirm(laptop, 'Give up');
  await press(laptop, 'Play again');
  await until(() => gameIdOf(laptop) !== gameId);
  await press(laptop, 'Start the clock');
  await until(async () => (await server.contest(gameIdOf(laptop))).turns[0].status === 'PLAYING');
});

it('signs out of every tab, and leaves nothing behind', async () => {
  const page = await playing('Shared Ada');
  await guess(page, 1, '1234');
  await page.getByRole('textbox', { name: /^Guess 2/ }).fill('56');
  const [gameId, { id, key }] = [gameIdOf(page), await playerOn(page)];
  const tab = await newTab(page, `/players/${id}`);
  await confirm(tab, 'Sign out');
  for (const each of [page, tab]) {
    await each.waitForURL('/');
    await each.getByRole('link', { name: 'Sign in' }).waitFor();
    const kept = await each.evaluate('JSON.stringify([localStorage, sessionStorage])');
    for (const trace of [gameId, id, key, 'Shared Ada']) expect(kept).not.toContain(trace);
  }
  expect(await withKey(server, key).library.me()).toMatchObject({ id });
});

it('gets its new key though the reply is lost and the page reloaded, and another device then says that the old one has ended', async () => {
  const page = await playing('Ada');
  const old = await playerOn(page);
  const other = await device(server, await linkOf(page));
  await press(other, 'Sign in');

  let isLosing = true;
  await loseReplies(page, 'ReplacePlayerKey', () => isLosing);
  await confirm(page, 'Replace key');
  await until(async () => (await outcome(withKey(server, old.key).library.me())) === 'UNAUTHENTICATED');
  await page.reload();
  await sees(page, 'Your new key is on its way.');
  for (const name of ['Save key', 'Sign out']) expect(await button(page, name).count()).toBe(0);
  isLosing = false;
  await sees(page, 'You have a new key.');
  await until(async () => (await playerOn(page)).key !== old.key);
  expect(await withKey(server, (await playerOn(page)).key).library.me()).toMatchObject({ id: old.id });

  await other.reload();
  await sees(other, 'The key in this browser no longer works.');
  await expectAccessible(other);
  await press(other, 'Play pairs');
  await other.waitForURL(/games/);
  expect(await seated(server, gameIdOf(other))).toEqual([null]);
});

it('deletes a player, also when the first reply is lost', async () => {
  const page = await playing('Ada');
  const [gameId, { id }] = [gameIdOf(page), await playerOn(page)];
  await follow(page, 'Your page');
  let tries = 0;
  await loseReplies(page, 'DeletePlayer', () => tries++ === 0);
  await confirm(page, 'Delete player');
  await page.waitForURL('/');
  expect(await playerOn(page)).toBeNull();
  await until(async () => (await server.contest(gameId)) === null);
  await page.goto(`/players/${id}`);
  await sees(page, 'This player has been deleted');
});

it.each(['Play contest', "Play today's daily"])(
  'stops at a replaced key after %s, says why, and goes on after signing in',
  async (start) => {
    const page = await playing('Ada');
    if (start === 'Play contest') {
      await follow(page, 'Cowbell');
      await press(page, start);
    }
    await guess(page, 1, '1023');
    const gameId = gameIdOf(page);
    await until(async () => (await server.hintHistory(gameId)).length === 1);
    const { key } = await withKey(server, (await playerOn(page)).key).library.replacePlayerKey({});

    await guess(page, 2, '4056');
    await sees(page, 'The key in this browser no longer works.');
    await sees(page, 'Your guess 4056 was dropped.');
    await button(page, 'Guess').waitFor({ state: 'detached' });
    expect(await server.hintHistory(gameId)).toHaveLength(1);

    await follow(page, 'Sign in');
    await page.getByLabel('Your key').fill(key);
    await press(page, 'Go on');
    await press(page, 'Sign in');
    await guess(page, 2, '7089');
    await until(async () => (await server.hintHistory(gameId)).length === 2);
  },
);

it('lists a player’s unfinished games on the home page of a second device', async () => {
  const ada = await newPlayer(server);
  const { gameId, host } = await ada.playing();
  await ada.guess(host, '1234');
  await ada.startPairs();
  const page = await device(server, `/sign-in#${ada.key}`);
  await press(page, 'Sign in');
  const games = page.getByRole('navigation', { name: 'Your unfinished games' });
  await sees(games, '0 cards turned');
  await games.getByRole('link', { name: '1 guess' }).click();
  await guess(page, 2, '5314');
  await sees(page, 'Well done');
  expect(gameIdOf(page)).toBe(gameId);
});
