import { expect, it } from '@jest/globals';
import jsQR from 'jsqr';
import { dealing, expectAccessible, withDevices } from '../kit/browser.js';
import {
  button,
  compose,
  confirm,
  copied,
  follow,
  gameIdOf,
  guess,
  hears,
  press,
  rowsOf,
  sees,
  tabTo,
} from '../kit/page.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

const attempts = (page) => rowsOf(page.getByRole('list', { name: 'Your attempts' }));
const ranking = (page) => page.getByRole('list', { name: 'Ranking' });

async function alone(input = {}, before?) {
  const page = await open(server, '/', dealing(server, 'RegisterPlayers', { secrets: ['5314'], ...input }));
  await before?.(page);
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Play contest');
  await page.getByRole('textbox', { name: 'Guess 1 of' }).waitFor();
  return page;
}

it('is played by keyboard alone over plain HTTP, and its result spoils nothing', async () => {
  const page = await open(server, '/', dealing(server, 'RegisterPlayers', { secrets: ['5314'] }));
  expect(await page.evaluate('[crypto.subtle, crypto.randomUUID, navigator.clipboard].map(String)')).toEqual(
    Array(3).fill('undefined'),
  );
  await tabTo(page, button(page, 'Play contest'));

  await guess(page, 1, '1234');
  await hears(page, '1234: 1 correct, 2 misplaced, 1 wrong. 9 attempts left.');
  await guess(page, 2, '5514');
  await hears(page, 'No digit may be repeated');
  await expectAccessible(page);
  await tabTo(page, button(page, 'Cross out 2'));
  await button(page, 'Cross out 2').and(page.locator('[aria-pressed=true]')).waitFor();
  for (let left = 3; left > 0; left--) await page.keyboard.press('Backspace');
  await guess(page, 2, '314');
  await hears(page, 'Solved in 2 attempts');
  expect(await attempts(page)).toEqual(['1234 1C1W2P', '5314 4C0W0P']);
  await sees(page, 'Checked in this browser: every answer was true. The site signed it.');
  await expectAccessible(page);

  expect((await copied(page, 'Copy result')).split('\n')).toEqual([
    'Cowbell contest',
    expect.stringMatching(/^\w+ \d\d: Solved in 2 attempts, [\d. a-z]+$/),
    '🟢🟡🟡⚪ 1C1W2P',
    '🟢🟢🟢🟢 4C0W0P',
    new URL(page.url()).origin,
  ]);
});

it('takes the keypad and pasted digits, and keeps a half-typed guess and the scratch pad over a reload', async () => {
  const page = await alone({ rules: { maxAttempts: 2 } });
  for (const key of ['1', '2', '9', 'Delete', 'Cross out 7']) await press(page, key);
  await page.reload();
  expect(await button(page, 'Cross out 7').getAttribute('aria-pressed')).toBe('true');
  for (const key of ['3', '4', 'Guess']) await press(page, key);

  await page.getByRole('textbox', { name: 'Guess 2 of 2' }).fill(' ５ ３-4,١ ');
  await page.keyboard.press('Enter');
  await hears(page, 'Sorry, Ada. Out of attempts. The secret was 5314.');
  expect(await attempts(page)).toEqual(['1234 1C1W2P', '5341 missed']);
});

it('takes digits that are composed with an input method', async () => {
  const page = await alone();
  await compose(page, '１２３４');
  await page.keyboard.press('Enter');
  await hears(page, '1234: 1 correct');
  await page.keyboard.type('5');
  await compose(page, '３１４');
  await page.keyboard.press('Enter');
  await hears(page, 'Solved in 2 attempts');
});

it('says what will not count before it is played, and shows nobody as first for giving up', async () => {
  const leagueKey = 'the key of the Tuesday evening club';
  const join = async (input) => {
    const game = await server.register({ leagueKey, rules: { order: 'SIMULTANEOUS' }, ...input });
    const page = await open(server, `/games/${game.gameId}#invite=${game.inviteCode}`);
    await page.setViewportSize({ width: 375, height: 553 });
    await page.getByLabel('Your name').fill('Grace');
    await press(page, 'Join');
    await hears(page, 'Ready, Grace?');
    return { ...game, page };
  };
  const unlisted = await join({ listed: false });
  await sees(unlisted.page, 'This game does not count for its league: it is unlisted.');
  await sees(unlisted.page, 'Unranked');

  const { page, players } = await join({});
  expect(await page.getByText('not count').count()).toBe(0);
  await server.forfeit(players[0]);
  await sees(ranking(page), 'Forfeited');
  expect(await ranking(page).getByRole('listitem').allTextContents()).toEqual([
    '–GraceNot started ',
    '–AdaForfeited ',
  ]);
  await confirm(page, 'Give up');
  await sees(page, 'If you play again, that game will not count for the league.');
  expect(await copied(page, 'Copy result')).toContain('\nAda: Forfeited\nGrace: Forfeited\n');
});

it('offers the host’s rematch on a friend’s phone, where one tap takes the same seat', async () => {
  const ada = await open(server);
  await ada.getByLabel('Your name').fill('Ada');
  await press(ada, 'With friends');
  await press(ada, 'Create the contest');
  await hears(ada, 'Ready, Ada?');
  const first = gameIdOf(ada);
  const { inviteCode } = JSON.parse(await ada.evaluate(`localStorage['cowbell:keys:${first}']`));
  const [grace, spectator] = [
    await open(server, `/games/${first}#invite=${inviteCode}`),
    await open(server, `/games/${first}`),
  ];
  await grace.getByLabel('Your name').fill('Grace');
  await press(grace, 'Join');
  await hears(grace, 'Ready, Grace?');
  for (const page of [ada, grace]) await confirm(page, 'Give up');
  await hears(grace, 'If Ada offers a rematch');

  await press(ada, 'Play again');
  await hears(ada, 'Ready, Ada?');
  await hears(grace, 'Ada has started a rematch.');
  await expectAccessible(grace);
  await press(grace, 'Play again with Ada');
  await press(grace, 'Start the clock');
  await guess(grace, 1, '1234');
  await follow(spectator, 'Watch the rematch');
  await sees(spectator, /\dC\dW\dP/);
  expect(new Set([ada, grace, spectator].map(gameIdOf)).size).toBe(1);
  expect(await server.hintHistory(gameIdOf(ada))).toMatchObject([{ seat: 2, playerName: 'Grace' }]);
});

it('is played in turns on one device, and again with the same names', async () => {
  const names = ['<img src=x onerror=alert(1)>', 'שרה'];
  const page = await open(server, '/', dealing(server, 'RegisterPlayers', { secrets: ['5314', '7092'] }));
  await press(page, 'With friends');
  await page.getByLabel('Take turns').check();
  await page.getByLabel('Player 1').fill(names[0]);
  await page.getByLabel('Player 2').fill(names[0]?.toUpperCase());
  await press(page, 'Create the contest');
  await hears(page, /already|same|taken/);
  await expectAccessible(page);
  await page.getByLabel('Player 2').fill(names[1]);
  await press(page, 'Create the contest');

  await hears(page, `Ready, ${names[0]}?`);
  await press(page, 'Start the clock');
  await guess(page, 1, '5314');
  await hears(page, `Well done, ${names[0]}!`);
  await press(page, `Pass to ${names[1]}`);
  await press(page, 'Start the clock');
  await guess(page, 1, '7029');
  await hears(page, '7029: 2 correct, 2 misplaced');
  await confirm(page, 'Give up');
  await hears(page, `The secret was 7092. ${names[0]} wins.`);
  await expectAccessible(page);

  const first = gameIdOf(page);
  await press(page, 'Play again');
  await button(page, 'Start the clock').waitFor();
  expect(gameIdOf(page)).not.toBe(first);
  expect(await server.contest(gameIdOf(page))).toMatchObject({
    playerNames: names,
    rules: { order: 'IN_TURN' },
  });
});

it('invites by a link and a QR code that hold no token, and lets the host end an absent guest’s turn', async () => {
  const host = await open(server);
  await host.getByLabel('Your name').fill('Ada');
  await press(host, 'With friends');
  await press(host, 'Create the contest');
  const link = await copied(host, 'Copy');
  expect(link.replace(host.url(), '')).toMatch(/^#invite=invite_\w+$/);
  expect(host.url()).toMatch(/\/games\/[\da-f-]{36}$/);
  expect(await scanned(host)).toBe(link);
  await expectAccessible(host);

  const asked: string[] = [];
  const guest = await open(server, `${link}.`, (page) =>
    page.on('request', (request) => asked.push(request.url())),
  );
  await guest.getByLabel('Your name').fill('ADA');
  await press(guest, 'Join');
  await hears(guest, /already|same|taken/);
  await expectAccessible(guest);
  await guest.getByLabel('Your name').fill('Grace');
  await press(guest, 'Join');
  await hears(guest, 'Ready, Grace?');
  expect(guest.url()).toBe(host.url());
  expect(await copied(guest, 'Copy link to watch')).toBe(host.url());
  expect(asked.join()).not.toContain('invite');
  expect(await button(guest, 'End turn').count()).toBe(0);

  await confirm(host, 'End turn');
  await hears(guest, 'Forfeited.');
  await sees(ranking(host), 'Forfeited');
});

it('fits five long names on a phone', async () => {
  const names = ['A', 'B', 'C', 'D', 'E'].map((letter) => letter + 'W'.repeat(29));
  const page = await alone({ names, secrets: null, listed: false, rules: { turnSeconds: 600 } });
  await guess(page, 1, '1234');
  await page.getByRole('list', { name: 'Your attempts' }).getByRole('listitem').waitFor();
  await expectAccessible(page);
});

it('counts down on the server’s clock, whatever the device’s says', async () => {
  const page = await alone({ rules: { turnSeconds: 1800 } }, (device) =>
    device.clock.setSystemTime(Date.now() + 3_600_000),
  );
  const secondsLeft = async () =>
    (await page.getByRole('timer').textContent())
      .match(/\d+/g)
      .reduce((minutes, seconds) => minutes * 60 + +seconds);
  const shown = await secondsLeft();
  expect(shown).toBeGreaterThan(1500);
  expect(shown).toBeLessThan(1830);
  await page
    .getByRole('timer')
    .filter({ hasNotText: await page.getByRole('timer').textContent() })
    .waitFor();
  expect(await secondsLeft()).toBeLessThan(shown);
});

it('shows a turn running out of time with nobody asking', async () => {
  const page = await open(
    server,
    '/',
    dealing(server, 'RegisterPlayers', { secrets: ['5314'], rules: { turnSeconds: 1 } }),
  );
  await press(page, 'Play contest');
  await hears(page, 'Out of time. The secret was 5314.');
  expect((await server.contest(gameIdOf(page))).turns[0].status).toBe('TIMED_OUT');
});

it('is played in a browser that blocks storage', async () => {
  const page = await open(server, '/', async (device) => {
    await dealing(server, 'RegisterPlayers', { secrets: ['5314'] })(device);
    await device.addInitScript(`for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });`);
  });
  await press(page, 'Play contest');
  await guess(page, 1, '5314');
  await sees(page, 'Checked in this browser: every answer was true. The site signed it.');
  expect(await attempts(page)).toEqual(['5314 4C0W0P']);
});

/** Reads the QR code from a screenshot of it, as a camera would. */
async function scanned(page) {
  const png = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { width, height, pixels } = await page.evaluate(`(async () => {
    const image = await createImageBitmap(new Blob([new Uint8Array([${png.join()}])]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return { width, height, pixels: canvas.getImageData(0, 0, width, height).data.join() };
  })()`);
  return (jsQR as never as typeof jsQR.default)(Uint8ClampedArray.from(pixels.split(',')), width, height)
    ?.data;
}
