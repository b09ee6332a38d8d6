import { it } from '@jest/globals';
import { expectAccessible, withDevices } from '../kit/browser.js';
import { saved } from '../kit/files.js';
import { makeMove, resignMatch, runningMatch, WITH_GAMES } from '../kit/matches.js';
import { hears, sees } from '../kit/page.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started), WITH_GAMES);
const open = withDevices();

it('is followed from the lobby to its end, and its transcript gets no verdict', async () => {
  const { gameId, host } = await runningMatch(server, { name: '<b>Ada</b>' });
  const page = await open(server);
  await page.getByRole('link', { name: /^Match/ }).click();
  await sees(page, 'The match starts.');
  await makeMove(server, host);
  await sees(page, '<b>Ada</b> rolls');
  await resignMatch(server, host);
  await sees(page, 'Grace: 5 points');
  await expectAccessible(page);

  await page.goto('/transcript');
  await page
    .locator('input[type=file]')
    .setInputFiles(saved(JSON.stringify(await server.transcript(gameId))));
  await hears(page, 'cowbell verify FILE --game');
});
