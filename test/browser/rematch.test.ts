import { expect, it } from '@jest/globals';
import { expectAccessible, withDevices } from '../kit/browser.js';
import { confirm, follow, gameIdOf, hears, press } from '../kit/page.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

/** A race in which Kim, on a page, and the host have both given up. */
async function raced() {
  const { gameId, host, inviteCode } = await server.playing({
    names: ['Ada'],
    rules: { order: 'SIMULTANEOUS' },
  });
  const kim = await open(server, `/games/${gameId}#invite=${inviteCode}`);
  await kim.getByLabel('Your name').fill('Kim');
  await press(kim, 'Join');
  await confirm(kim, 'Give up');
  await hears(kim, 'Forfeited');
  await server.forfeit(host, { seat: 1 });
  await hears(kim, 'If Ada offers a rematch');
  return { kim, host, inviteCode };
}

it('is offered on the home page to a guest who has left the result', async () => {
  const { kim, host } = await raced();
  await follow(kim, 'Cowbell');
  const { gameId } = await server.rematch(host);
  const offer = kim.getByRole('link', { name: /^Rematch.*Not started/ });
  await offer.waitFor();
  await expectAccessible(kim);
  await offer.click();
  await hears(kim, 'Ready, Kim?');
  expect(gameIdOf(kim)).toBe(gameId);
});

it('seats a guest who opens its invite, though they missed the rematch before it', async () => {
  const { kim, host, inviteCode } = await raced();
  await kim.goto('about:blank');
  const missed = { ...host, gameId: (await server.rematch(host)).gameId };
  for (const seat of [1, 2]) await server.forfeit(missed, { seat });
  await kim.goto(`/games/${(await server.rematch(missed)).gameId}#invite=${inviteCode}`);
  await press(kim, 'Start the clock');
  await kim.getByRole('textbox', { name: 'Guess 1' }).waitFor();
});

it('says so when it has been erased', async () => {
  const { kim, host } = await raced();
  await kim.goto('about:blank');
  await server.admin.erase((await server.rematch(host)).gameId);
  await kim.goto(`/games/${host.gameId}`);
  await hears(kim, 'The rematch has been erased.');
  await press(kim, 'Play again');
  await hears(kim, 'Ready, Kim?');
});
