import { expect, it } from '@jest/globals';
import { eventsOf, kept, savedLog } from '../kit/files.js';
import { BACKSPACE, DOWN, ENTER, ESCAPE, LEFT, RIGHT } from '../kit/firefox-page.js';
import { withFirefox } from '../kit/firefox.js';
import { withServer, withSites } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const open = withFirefox();
const newSite = withSites();

const CONTEST = { RegisterPlayers: { names: ['Ada'], secrets: ['5314'] } };
const gameIdOf = async (page) => (await page.evaluate('location.pathname')).split('/')[2];
const guessesIn = async (gameId) => (await server.hintHistory(gameId)).map(({ guess }) => guess);

it('plays a contest by keys and keypad over plain HTTP, and then verifies and replays it', async () => {
  const page = await open(server, '/', CONTEST);
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await page.press('Play contest');
  await page.guess(1, `129${BACKSPACE}34`);
  await page.hears('1234: 1 correct, 2 misplaced, 1 wrong. 9 attempts left.');
  for (const key of ['5', '3']) await page.press(key);
  await page.reload();
  for (const key of ['1', '4', 'Guess']) await page.press(key);
  await page.hears('Solved in 2 attempts');
  await page.sees('Checked in this browser: every answer was true. The site signed it.');
  await page.press('Copy result');
  await page.sees('Copied');
  const gameId = await gameIdOf(page);
  expect(await guessesIn(gameId)).toEqual(['1234', '5314']);

  await page.goto(`/games/${gameId}/verify`);
  await page.sees('Valid and complete');
  await page.goto(`/games/${gameId}/replay`);
  await page.sees('Analysis for Ada');
  await page.press('First event');
  await page.type(RIGHT, RIGHT);
  await page.hears('Ada guesses 1234: 1C1W2P.');
});

it('keeps the newest row on the screen of a phone, with nothing sticking out at the side', async () => {
  const page = await open(server, '/', CONTEST);
  await page.resize(375, 553);
  await page.press('Play contest');
  const misses = ['1023', '1024', '1025', '1026', '1027', '1028', '1029', '1032'];
  for (const [index, miss] of misses.entries()) await page.guess(index + 1, miss);
  await page.hears('2 attempts left.');
  const isOnTop = `(() => {
    const row = [...document.querySelectorAll('[aria-label="Your attempts"] li')].at(-1);
    const { x, y, width, height } = row.getBoundingClientRect();
    return row.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })()`;
  expect(await page.evaluate(isOnTop)).toBe(true);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(375);
});

it('carries a guest and a spectator across a server that is killed and started again', async () => {
  const site = await newSite();
  const first = await site.spawn();
  const { gameId, inviteCode } = await first.register({ rules: { order: 'SIMULTANEOUS' } });
  const grace = await open(first, `/games/${gameId}#invite=${inviteCode}`);
  await grace.press('Your name', 'input');
  await grace.type('Grace', ENTER);
  await grace.press('Start the clock');
  const spectator = await open(first, `/games/${gameId}`);
  await spectator.sees('Grace');

  await first.stop('SIGKILL');
  for (const page of [grace, spectator]) await page.hears('Reconnecting');
  await grace.guess(1, '1234');
  const second = await site.start({ PORT: new URL(first.url).port });
  await grace.hears('1234: ');
  const attempts = await second.hintHistory(gameId, 2);
  expect(attempts.map(({ guess }) => guess)).toEqual(['1234']);
  await spectator.sees(attempts[0].hint.cwp);
});

it('plays a duel with picked and typed hints, and asks before the one that ends it', async () => {
  const page = await open(server, '/', { StartDuel: { name: 'Ada', computerSecret: '5314' } });
  await page.press('Play duel');
  await page.hears('Think of a number.');
  await page.press(/\+4 -0/);
  await page.sees('Yes, that is my number');
  await page.type(ESCAPE, '+1 -1', ENTER);
  await page.guess(1, '1234');
  await page.hears('1234: 1 correct, 2 misplaced, 1 wrong. The computer guesses');
  await page.press(/\+4 -0/);
  await page.press('Yes, that is my number');
  await page.hears('The computer wins.');
  const { computerGuesses } = await server.duel(await gameIdOf(page));
  expect(computerGuesses.map(({ hint }) => hint.plusMinus)).toEqual(['+1 -1', '+4 -0']);
});

it('wins at pairs by the arrow keys, over a reload', async () => {
  // 1 to 25 row by row, but with a second 13 right under the first, which is in the middle.
  const board = [0, 5, 10, 15, 20].map((row) => [1, 2, 3, 4, 5].map((n) => (row + n === 18 ? 13 : row + n)));
  const page = await open(server, '/', { StartPairs: { board } });
  await page.press('Play pairs');
  await page.hears('Turn any card.');
  await page.type(ENTER);
  await page.hears('It is 13, for free.');
  await page.reload();
  await page.hears('It is 13, for free.');
  await page.type(RIGHT, ' ');
  await page.hears('It is 14: no match.');
  await page.type(DOWN, LEFT, ENTER);
  await page.hears('A pair!');
  expect((await server.pairs(await gameIdOf(page))).outcome).toBe('WON');
});

it('tells a true transcript from one with an event left out', async () => {
  for (const [file, verdict] of [
    [kept('contest'), 'Valid and complete'],
    [savedLog(eventsOf('contest').toSpliced(2, 1)), 'Not valid'],
  ]) {
    const page = await open(server, '/transcript');
    await page.chooseFile(file);
    await page.sees(verdict);
    const text = await page.evaluate('document.body.innerText');
    expect(new Set(text.match(/Valid and complete|Not valid/g))).toEqual(new Set([verdict]));
  }
});

it('plays in the playground, while a second window watches', async () => {
  const run = async (page, reply) => {
    await page.sees('#', '.graphiql-query-editor .CodeMirror');
    await page.press(/^Execute query/);
    await page.sees(reply, '.result-window');
  };
  const player = await open(server, '/graphql');
  await run(player, 'host_');
  const watcher = await player.openWindow('Watch in a second window');
  await run(watcher, 'WAITING');
  await player.press('Start');
  await run(player, 'PLAYING');
  await watcher.sees('PLAYING', '.result-window');

  await player.press('Examples');
  await player.press('StartPairs', '[role=menuitem]');
  await run(player, 'guessesLeft');
  expect(await player.evaluate(`document.querySelector('.graphiql-tab-active').innerText`)).toContain(
    'StartPairs',
  );
});
