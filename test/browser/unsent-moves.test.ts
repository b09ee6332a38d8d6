import { expect, it } from '@jest/globals';
import { cutNetwork, dealing, stallNetwork, withDevices } from '../kit/browser.js';
import { button, confirm, follow, gameIdOf, guess, hears, newTab, pick, press, sees } from '../kit/page.js';
import { withServer } from '../kit/site.js';
import { until } from '../kit/until.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

const guessesIn = async (gameId) => (await server.hintHistory(gameId)).map((attempt) => attempt.guess);
const allSent = (page) => page.getByText('Sending…').waitFor({ state: 'hidden' });

async function contest() {
  const page = await open(server, '/', dealing(server, 'RegisterPlayers', { secrets: ['5314'] }));
  await press(page, 'Play contest');
  await page.getByRole('textbox', { name: 'Guess 1 of' }).waitFor();
  await allSent(page);
  return page;
}

it.each([
  ['hint +0 -1', (page) => pick(page, '+0 -1')],
  ['resignation', (page) => confirm(page, 'Resign')],
])('drops a %s that was made offline before the duel went on in another tab', async (move, make) => {
  const first = await open(server, '/', dealing(server, 'StartDuel', { computerSecret: '5314' }));
  await press(first, 'Play duel');
  await hears(first, 'Think of a number.');
  const reconnect = await cutNetwork(first);
  await make(first);
  await hears(first, `Your ${move} is kept until the server is back.`);

  const second = await newTab(first);
  await pick(second, '+1 -1');
  await guess(second, 1, '1234');
  await hears(second, '1234: 1 correct, 2 misplaced, 1 wrong. The computer guesses');
  await first.reload();
  reconnect();
  await hears(first, `Your ${move} was dropped. The game had moved on.`);
  const { awaiting, computerGuesses } = await server.duel(gameIdOf(first));
  expect([awaiting, ...computerGuesses.map(({ hint }) => hint?.plusMinus)]).toEqual([
    'ANSWER',
    '+1 -1',
    undefined,
  ]);
});

it('makes one attempt of the same guess, made offline in two tabs', async () => {
  const first = await contest();
  const tabs = [first, await newTab(first)];
  await hears(tabs[1], 'Four different digits');
  await first.context().setOffline(true);
  for (const tab of tabs) await guess(tab, 1, '1234');
  await first.context().setOffline(false);
  for (const tab of tabs) await allSent(tab);
  expect(await guessesIn(gameIdOf(first))).toEqual(['1234']);
});

it('sends the moves of a tab that was closed offline, from whichever page is opened next', async () => {
  const page = await contest();
  const gameId = gameIdOf(page);
  await cutNetwork(page);
  await guess(page, 1, '1234');
  await guess(page, 2, '1354');
  await sees(page, 'Your moves are kept.');
  await page.close();
  await newTab(page, '/');
  await until(async () => (await guessesIn(gameId)).length === 2);
  expect(await guessesIn(gameId)).toEqual(['1234', '1354']);
});

it('says on the home page that a closed tab’s move came too late', async () => {
  const page = await contest();
  const other = await newTab(page);
  await cutNetwork(page);
  await guess(page, 1, '1234');
  await sees(page, 'Your moves are kept.');
  await guess(other, 1, '5314');
  await hears(other, 'Solved in 1 attempt');
  for (const tab of [other, page]) await tab.close();

  const home = await newTab(page, '/');
  await hears(home, 'Your guess 1234 was dropped. The game had moved on.');
  await follow(home, 'Open that game');
  await hears(home, 'Solved in 1 attempt');
  await follow(home, 'Cowbell');
  await button(home, 'Play contest').waitFor();
  expect(await home.getByText('was dropped').count()).toBe(0);
});

it('keeps a duel’s next guess that is typed ahead, and takes none of it for a hint', async () => {
  const page = await open(server, '/', dealing(server, 'StartDuel', { computerSecret: '5310' }));
  await press(page, 'Play duel');
  await pick(page, '+0 -1');
  await hears(page, 'Now guess');
  const resume = await stallNetwork(page);
  await page.keyboard.type('1234\n531');
  // With the clock stopped, this tap comes just as the hints take the keypad's place.
  await page.clock.setFixedTime(Date.now());
  resume();
  await pick(page, '+1 -0');
  await page.keyboard.type('0\n');
  await hears(page, 'Your next guess is kept.');
  await page.keyboard.type('1 1\n');
  await guess(page, 2, '');
  await hears(page, "Found the computer's number, 5310, in 2 guesses.");
  expect((await server.duel(gameIdOf(page))).computerGuesses[1].hint.plusMinus).toBe('+1 -1');
});

it('keeps the keys that are typed while a guess is on its way, but not that guess again', async () => {
  const page = await contest();
  const resume = await stallNetwork(page);
  await page.keyboard.type('1234\n\n1234\n1354\n53');
  await sees(page, 'Your guess 1234 and guess 1354 are on the way.');
  resume();
  await hears(page, '1354: 2 correct');
  await page.keyboard.type('14\n');
  await hears(page, 'Solved in 3 attempts');
  expect(await guessesIn(gameIdOf(page))).toEqual(['1234', '1354', '5314']);
});

it('opens what an earlier release kept in a browser, and sends its moves once, where they still belong', async () => {
  const [due, stored, stale] = [await server.playing(), await server.playing(), await server.playing()];
  await server.guess(stored.host, '1234', { seat: 1, commandId: stored.gameId });
  await server.guess(stale.host, '9876');
  const page = await open(server, '/assets/licences.txt');
  const keep = (storage, name, value) =>
    page.evaluate(`${storage}.setItem('cowbell:${name}', ${JSON.stringify(JSON.stringify(value))})`);
  for (const { gameId, hostToken, inviteCode } of [due, stored, stale]) {
    await keep('localStorage', `keys:${gameId}`, {
      tokens: { 1: hostToken },
      hostToken,
      inviteCode,
      leagueKey: null,
    });
  }
  const moves = [due, stored, stale].map(({ gameId, host }) => ({
    name: 'submitGuess',
    slot: '1:1',
    input: { ...host, seat: 1, guess: '1234', commandId: gameId },
    tabId: 'kept',
    madeAt: Date.now(),
  }));
  await keep('sessionStorage', 'id', 'kept');
  await keep('localStorage', 'outbox', moves);
  await keep('localStorage', `pads:${stale.gameId}`, { 1: '7' });
  await keep('sessionStorage', 'draft', { row: `${stale.gameId}:1:2`, digits: '53' });

  await page.goto(`/games/${stale.gameId}`);
  await hears(page, 'Your guess 1234 was dropped.');
  await page.getByRole('button', { name: 'Cross out 7', pressed: true }).waitFor();
  await page.keyboard.type('14\n');
  await hears(page, 'Solved in 2 attempts');
  await until(() => page.evaluate(`localStorage.getItem('cowbell:outbox') === null`));
  expect(await Promise.all([due, stored, stale].map(({ gameId }) => guessesIn(gameId)))).toEqual([
    ['1234'],
    ['1234'],
    ['9876', '5314'],
  ]);
});

it('reads the game again after a stale move in a tab whose socket is blocked, and keeps the notice over a reload', async () => {
  const first = await contest();
  const second = await first.context().newPage();
  await second.routeWebSocket(/graphql/, (socket) => socket.close());
  await second.goto(first.url());
  await hears(second, 'Four different digits');
  await guess(first, 1, '1234');
  await hears(first, '1234: 1 correct');

  await guess(second, 1, '6789');
  await hears(second, '1234: 1 correct');
  await hears(second, 'Your guess 6789 was dropped.');
  await second.reload();
  await hears(second, 'Your guess 6789 was dropped.');
  await guess(second, 2, '5314');
  await hears(second, 'Solved in 2 attempts');
});
