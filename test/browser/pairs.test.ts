import { expect, it } from '@jest/globals';
import { dealing, expectAccessible, stallNetwork, withDevices } from '../kit/browser.js';
import { copied, gameIdOf, hears, press, sees } from '../kit/page.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

// 1 to 25 row by row, but with a second 13 right under the first, which is in the middle.
const BOARD = [0, 5, 10, 15, 20].map((row) => [1, 2, 3, 4, 5].map((n) => (row + n === 18 ? 13 : row + n)));

async function playing() {
  const page = await open(server, '/', dealing(server, 'StartPairs', { name: 'Ada', board: BOARD }));
  await press(page, 'Play pairs');
  await hears(page, 'Turn any card.');
  return page;
}

it('is won by keyboard alone, over a reload, and a card that is already turned costs nothing', async () => {
  const page = await playing();
  await page.keyboard.press('Enter');
  await hears(page, 'It is 13, for free.');
  await page.reload();
  await hears(page, 'It is 13, for free.');
  for (const key of ['Enter', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await hears(page, 'It is 14: no match. 4 guesses left.');
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);

  await hears(page, 'A pair! 13 and 13, in 2 guesses.');
  expect(await page.getByRole('img', { name: '13, matched' }).count()).toBe(2);
  await sees(page, 'Checked in this browser: every answer was true. The site signed it.');
  await expectAccessible(page);
  expect(await copied(page, 'Copy result')).toMatch(
    /^Cowbell pairs\nAda found a pair in 2 guesses\n❌✅\nhttp/,
  );
});

it('turns one card at a time on a stalled network, and shows the whole board after a loss', async () => {
  const page = await playing();
  const cards = page.getByRole('group', { name: 'Board' }).getByRole('button');
  const resume = await stallNetwork(page);
  for (let index = 0; index < 7; index++) await cards.nth(index).click({ force: true });
  await sees(page, 'Your choice of card is on the way.');
  resume();
  await hears(page, 'It is 1, for free.');
  await page.getByText('Sending…').waitFor({ state: 'hidden' });
  expect((await server.pairs(gameIdOf(page))).revealed).toHaveLength(1);

  for (let index = 1; index < 6; index++) await cards.nth(index).click();
  await hears(page, 'No pair this time. The last card was 6.');
  expect((await server.pairs(gameIdOf(page))).revealed.map(({ value }) => value)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await page.getByRole('group', { name: 'Board' }).getByRole('img').allTextContents()).toEqual(
    BOARD.flat().map(String),
  );
});
