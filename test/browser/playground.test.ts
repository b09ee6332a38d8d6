import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { launchChromium } from '../kit/browser.js';
import { withServer } from '../kit/site.js';

let server;
let browser;
withServer((started) => (server = started));

beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

async function run(page, tab, expected) {
  await page.getByRole('tab').getByRole('button', { name: tab, exact: true }).click();
  await page.locator('.graphiql-query-editor').getByText(tab, { exact: true }).waitFor();
  await page.locator('.graphiql-execute-button').click();
  await sees(page, expected);
}

const sees = (page, text) => page.locator('.result-window').getByText(text).first().waitFor();

it('plays each game with no internet, while a second window watches', async () => {
  const context = await browser.newContext({ viewport: { width: 1280, height: 1400 } });
  const problems: string[] = [];
  await context.route(
    (url) => url.origin !== new URL(server.url).origin,
    (route) => {
      problems.push(route.request().url());
      return route.abort();
    },
  );
  context.on('weberror', (error) => problems.push(error.error().message));
  context.on(
    'console',
    (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()),
  );
  const player = await context.newPage();
  await player.goto(server.url);

  await run(player, 'Start', 'Run the Register tab first');
  await run(player, 'Register', 'host_');
  const [watcher] = await Promise.all([
    context.waitForEvent('page'),
    player.getByRole('link', { name: 'second window' }).click(),
  ]);
  await run(watcher, 'Watch', 'WAITING');

  await run(player, 'Start', 'PLAYING');
  await run(player, 'Guess', '1C1W2P');
  await sees(watcher, '1C1W2P');
  await run(player, 'Solve', 'Congratulations');
  await sees(watcher, 'SOLVED');
  await run(player, 'Forfeit', 'FINISHED');
  await sees(watcher, 'FORFEITED');
  await run(player, 'Results', '4C0W0P');
  await run(player, 'Events', 'ContestEnded');

  await run(player, 'Answer', 'Run the StartDuel tab first');
  await run(player, 'StartDuel', 'ANSWER');
  await run(watcher, 'Watch', '4536');
  await run(player, 'Answer', 'numbers still fit');
  await sees(watcher, '+1 -1');
  await run(player, 'DuelGuess', '1234 gets +1 -2');
  await run(player, 'Correct', 'Round 1 now has +0 -2');
  await run(player, 'Resign', 'The computer wins');
  await sees(watcher, 'COMPUTER');

  await run(player, 'StartPairs', 'guessesLeft');
  await run(player, 'Reveal', 'That one was free');
  await run(player, 'Match', 'WON');
  await run(player, 'Statistics', 'pairsWon');
  await run(player, 'Audit', 'headHash');
  await run(player, 'Review', 'bestGuess');
  await run(player, 'Results', '4C0W0P');
  expect(problems).toEqual([]);
});
