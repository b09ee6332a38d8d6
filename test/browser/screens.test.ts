import { expect, it } from '@jest/globals';
import { asPlusMinus, hintFor } from '../../src/games/domain/hint.js';
import { cutNetwork, dealing, withDevices } from '../kit/browser.js';
import { button, gameIdOf, guess, hears, isInView, pick, press, sees } from '../kit/page.js';
import { withServer } from '../kit/site.js';
import { until } from '../kit/until.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

const PHONES = [
  { width: 375, height: 553 },
  { width: 667, height: 375 },
];

async function started(game, operation, input, viewport?) {
  const page = await open(server, '/', dealing(server, operation, input));
  if (viewport) await page.setViewportSize(viewport);
  await press(page, `Play ${game}`);
  return page;
}

async function allInView(...targets) {
  for (const target of targets) await until(() => isInView(target));
}

it.each(PHONES)('keeps a contest’s newest row above the keys at $width × $height', async (viewport) => {
  const input = { names: ['Ada', 'Grace', 'Alan'], secrets: ['5314', '7092', '7093'] };
  const page = await started('contest', 'RegisterPlayers', input, viewport);
  const rows = page.getByRole('list', { name: 'Your attempts' }).getByRole('listitem');
  for (let number = 1; number < 10; number++) {
    await guess(page, number, '1234');
    await allInView(
      rows.nth(number - 1),
      page.getByRole('textbox', { name: 'Guess' }),
      button(page, 'Guess'),
    );
  }

  const before = await button(page, 'Guess').boundingBox();
  const reconnect = await cutNetwork(page);
  await guess(page, 10, '1234');
  await hears(page, 'Reconnecting');
  expect(await button(page, 'Guess').boundingBox()).toEqual(before);
  await allInView(page.getByText('Reconnecting'));
  await page.evaluate('scrollTo(0, 0)');
  const links = await page.getByRole('banner').getByRole('link').all();
  await allInView(page.getByText('Reconnecting'), page.getByRole('heading', { level: 1 }), ...links);
  reconnect();
  await allInView(page.getByRole('status').filter({ hasText: 'Sorry, Ada.' }));
});

it.each(PHONES)('keeps a duel’s newest rows above the keys at $width × $height', async (viewport) => {
  const page = await started('duel', 'StartDuel', { computerSecret: '5314' }, viewport);
  const row = (name, round) =>
    page
      .getByRole('group', { name })
      .getByRole('listitem')
      .nth(round - 1);
  for (let round = 1; round <= 6; round++) {
    await allInView(row("The computer's guesses", round), page.getByRole('group', { name: 'Your hint for' }));
    const { computerGuesses } = await server.duel(gameIdOf(page));
    if (computerGuesses.at(-1).guess === '7062') break;
    await pick(page, asPlusMinus(hintFor('7062', computerGuesses.at(-1).guess)));
    await allInView(row("The computer's guesses", round), button(page, 'Guess'));
    await guess(page, round, '1234');
    await allInView(row("The player's guesses", round));
  }
});

it.each(PHONES)('shows all the cards of pairs with their news at $width × $height', async (viewport) => {
  const page = await started('pairs', 'StartPairs', {}, viewport);
  const board = page.getByRole('group', { name: 'Board' });
  await board.getByRole('button').first().click();
  await allInView(board, page.getByRole('status').filter({ hasText: 'for free' }));
});

it('draws crossed-out digits, the current tab and the given hint in forced colours', async () => {
  const page = await started('duel', 'StartDuel', {});
  await page.emulateMedia({ forcedColors: 'active' });
  const style = (target, property, pseudo?) =>
    target.evaluate(
      (element, [name, part]) => element.ownerDocument.defaultView.getComputedStyle(element, part)[name],
      [property, pseudo],
    );
  const border = (name) => style(page.getByRole('link', { name, exact: true }), 'borderTopWidth');
  await pick(page, '+0 -1');
  expect([await border('Play'), await border('Replay')]).toEqual(['3px', '0px']);

  await press(page, 'Cross out 7');
  const ink = await style(page.getByRole('heading', { level: 1 }), 'color');
  expect(await style(button(page, '7'), 'backgroundColor', '::after')).toBe(ink);

  await page.getByRole('button', { name: 'Mend round 1' }).click();
  const given = page.getByRole('group', { name: 'Your hint for' }).getByRole('button', { pressed: true });
  expect(await style(given, 'borderTopWidth')).toBe('3px');
});

it('keeps a duel within its cards at 320 px, under links and tabs that a finger can hit', async () => {
  const page = await started('duel', 'StartDuel', {}, { width: 320, height: 568 });
  await pick(page, '+0 -1');
  await guess(page, 1, '1023');
  await page.getByRole('group', { name: 'Your hint for' }).waitFor();
  const spilled = await page.locator('.duel .row > *, .picker .pegs').evaluateAll(
    (all) =>
      all.filter((part) => {
        const [inner, outer] = [part, part.closest('.row, .key')].map((each) => each.getBoundingClientRect());
        return inner.left < outer.left - 0.5 || inner.right > outer.right + 0.5;
      }).length,
  );
  expect(spilled).toBe(0);
  for (const link of await page.locator('header a, .segments a').all())
    expect((await link.boundingBox()).height).toBeGreaterThanOrEqual(44);
});

it('shows a phone the running clock of its other seat, and a spectator’s every clock above the boards', async () => {
  const rules = { order: 'SIMULTANEOUS', turnSeconds: 600 };
  const input = { names: ['Ada', 'Grace', 'Alan'], listed: false, rules };
  const page = await started('contest', 'RegisterPlayers', input, PHONES[0]);
  await guess(page, 1, '1023');
  await press(page, 'Grace');
  await allInView(page.locator('.rivals li', { hasText: /^Ada.*\d:\d\d left/ }));
  const spectator = await open(server, page.url());
  await spectator.setViewportSize({ width: 320, height: 568 });
  await sees(spectator, 'Unranked');
  const tabs = spectator.getByRole('navigation', { name: 'This game' }).getByRole('link');
  expect(await tabs.evaluateAll((all) => all.map((tab) => tab.scrollWidth - tab.clientWidth))).toEqual([
    0, 0, 0,
  ]);
  await allInView(spectator.locator('.rivals .countdown'), spectator.getByText('Waiting for'));
});

it('takes no tap where the keys were, just after a time-out', async () => {
  const page = await started('contest', 'RegisterPlayers', { rules: { turnSeconds: 3 } }, PHONES[0]);
  const takesTaps = page.evaluate(`new Promise((resolve) => new MutationObserver(() => {
    const ending = document.querySelector('.ending');
    if (ending) resolve(getComputedStyle(ending).pointerEvents);
  }).observe(document.body, { subtree: true, childList: true }))`);
  expect(await takesTaps).toBe('none');
  await press(page, 'Copy result');
});
