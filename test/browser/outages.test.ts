import { expect, it } from '@jest/globals';
import { dealing, expectAccessible, intercept, withDevices } from '../kit/browser.js';
import { button, confirm, follow, gameIdOf, guess, hears, press, region, rowsOf, sees } from '../kit/page.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const open = withDevices();
const newSite = withSites();

const board = (page, name) => page.getByRole('group', { name: `${name}'s board` });
const isBack = (page) => page.getByText('Reconnecting').waitFor({ state: 'hidden' });

it('carries two players and a spectator across a server that is killed and started again', async () => {
  const site = await newSite();
  const first = await site.spawn();
  const ada = await open(
    first,
    '/',
    dealing(first, 'RegisterPlayers', { names: ['Ada'], secrets: ['5314'] }),
  );
  await press(ada, 'With friends');
  await press(ada, 'Create the contest');
  const grace = await open(first, await ada.getByRole('textbox', { name: 'Invite link' }).inputValue());
  await grace.getByLabel('Your name').fill('Grace');
  await press(grace, 'Join');
  const resumedFrom: number[] = [];
  const spectator = await open(first, ada.url(), (page) =>
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        const after = JSON.parse(payload).payload?.variables?.afterVersion;
        if (after !== undefined) resumedFrom.push(after);
      }),
    ),
  );
  const home = await open(first);

  for (const player of [ada, grace]) await press(player, 'Start the clock');
  await guess(grace, 1, '9876');
  await guess(ada, 1, '1234');
  await sees(board(spectator, 'Ada'), '1C1W2P');
  for (const page of [ada, spectator]) await sees(board(page, 'Grace'), '1 of 10 attempts used');
  await expectAccessible(spectator);
  expect(await spectator.getByRole('textbox').count()).toBe(0);
  const { version } = await first.contest(gameIdOf(ada));

  await first.stop('SIGKILL');
  for (const page of [ada, grace, spectator, home]) await hears(page, 'Reconnecting');
  await guess(ada, 2, '1354');
  await expectAccessible(ada);
  const second = await site.start({ PORT: new URL(first.url).port });
  await second.startDuel({ name: 'Latecomer' });

  await hears(ada, '1354: 2 correct, 2 misplaced');
  await sees(board(spectator, 'Ada'), '2C0W2P');
  await sees(region(home, 'Lobby'), 'Latecomer');
  for (const page of [ada, grace, spectator, home]) await isBack(page);
  expect(resumedFrom.at(-1)).toBeGreaterThanOrEqual(version);

  await guess(ada, 3, '5314');
  await sees(grace.getByRole('list', { name: 'Ranking' }), 'Solved in 3 attempts');
  await confirm(grace, 'Give up');
  await hears(spectator, 'The contest is over.');
  expect(await rowsOf(board(spectator, 'Ada'))).toEqual(['1234 1C1W2P', '1354 2C0W2P', '5314 4C0W0P']);
  await follow(ada, 'Verify');
  await sees(ada, 'Valid and complete');
});

it('sends a move whose reply was lost again, with the same id, also after a reload', async () => {
  const server = await (await newSite()).start();
  const page = await open(server, '/', dealing(server, 'RegisterPlayers', { secrets: ['5314'] }));
  const ids: string[] = [];
  let isLosing = true;
  await intercept(page, server, 'SubmitGuess', async ({ variables }, pass) => {
    const reply = await pass();
    ids.push(variables.input.commandId);
    return !isLosing && reply;
  });
  await press(page, 'Play contest');
  await guess(page, 1, '1234\n');
  await until(() => ids.length > 1);
  await hears(page, 'Reconnecting');

  await page.reload();
  await hears(page, 'Reconnecting');
  isLosing = false;
  await isBack(page);
  expect(new Set(ids).size).toBe(1);
  await guess(page, 2, '5314');
  await hears(page, 'Solved in 2 attempts');
  expect((await server.hintHistory(gameIdOf(page))).map(({ guess }) => guess)).toEqual(['1234', '5314']);
});

it('notices a socket that has died without closing, as after a phone has slept, and catches up', async () => {
  const server = await (await newSite()).start();
  const { gameId, host } = await server.playing();
  const sockets: { isDead: boolean }[] = [];
  const page = await open(server, `/games/${gameId}`, (device) =>
    device.routeWebSocket('**/graphql', (socket) => {
      const state = { isDead: false };
      sockets.push(state);
      socket.connectToServer().onMessage((message) => state.isDead || socket.send(message));
    }),
  );
  await until(() => sockets.length);
  await server.guess(host, '1234');
  await sees(page, '1C1W2P');

  for (const socket of sockets) socket.isDead = true;
  await server.guess(host, '1354');
  await sees(page, '2C0W2P');
  expect(sockets.at(-1)?.isDead).toBe(false);
});

it('says so when a new game cannot reach the server, and starts it once it can', async () => {
  const server = await (await newSite()).start();
  const page = await open(server);
  await button(page, 'Play pairs').waitFor();
  await page.context().setOffline(true);
  await press(page, 'Play pairs');
  await hears(page, 'Reconnecting');
  await page.context().setOffline(false);
  await hears(page, 'Turn any card.');
  expect((await server.ask('{ games { nodes { gameId } } }')).nodes).toEqual([{ gameId: gameIdOf(page) }]);
});

it('makes one game and takes one seat when replies are lost, also across a reload', async () => {
  const server = await (await newSite()).start();
  let [lost, isLosing] = [0, true];
  const losing = (operation) => (page) =>
    intercept(page, server, operation, async (_request, pass) => {
      const reply = await pass();
      return isLosing && ++lost ? null : reply;
    });
  const host = await open(server, '/', losing('RegisterPlayers'));
  await press(host, 'Play contest');
  await until(() => lost > 1);
  isLosing = false;
  await guess(host, 1, '1234');
  expect((await server.ask('{ games { nodes { gameId } } }')).nodes).toEqual([{ gameId: gameIdOf(host) }]);

  const { gameId, inviteCode } = await server.register({ rules: { order: 'SIMULTANEOUS' } });
  const guest = await open(server, `/games/${gameId}#invite=${inviteCode}`, losing('JoinContest'));
  [lost, isLosing] = [0, true];
  await guest.getByLabel('Your name').fill('Grace');
  await press(guest, 'Join');
  await until(() => lost > 1);
  await guest.reload();
  isLosing = false;
  await hears(guest, 'Ready, Grace?');
  expect((await server.contest(gameId)).playerNames).toEqual(['Ada', 'Grace']);
});

it('keeps its key when the retry of a stored request meets a rate limit', async () => {
  const server = await (await newSite()).start();
  const limited = { errors: [{ message: 'Too many new games.', extensions: { code: 'RATE_LIMITED' } }] };
  let tries = 0;
  const page = await open(server, '/', (page) =>
    intercept(page, server, 'StartPairs', async (_request, pass) => {
      if (++tries === 2) return limited;
      const reply = await pass();
      return tries === 1 ? null : reply;
    }),
  );
  await press(page, 'Play pairs');
  await hears(page, 'Too many new games.');
  await press(page, 'Play pairs');
  await hears(page, 'Turn any card.');
  expect((await server.ask('{ games { nodes { gameId } } }')).nodes).toEqual([{ gameId: gameIdOf(page) }]);
});

it('says how long to wait when its address is rate-limited, and takes an erased game off the screen', async () => {
  const site = await newSite();
  const server = await site.start({ COWBELL_RATE_LIMIT: '2' });
  const { gameId } = await server.playing({ names: ['Mallory'] });
  const home = await open(server);
  await press(home, 'Play pairs');
  await hears(home, 'Too many new games from your address');

  const page = await open(server, `/games/${gameId}`);
  await sees(page, 'Mallory');
  await site.run(['erase', gameId]).exit;
  await sees(page, 'This game has been deleted');
});

it('keeps an erased game off the screen when a late reply comes before a busy page has drawn', async () => {
  const server = await (await newSite()).start();
  let [frames, isLate] = ['', true];
  const page = await open(server, '/', (device) =>
    device.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (frames += payload))),
  );
  await intercept(page, server, 'SubmitGuess', async (_, pass) => {
    const reply = await pass();
    await until(() => !isLate);
    return reply;
  });
  await press(page, 'Play contest');
  await guess(page, 1, '1234');
  await until(() => frames.includes('GuessSubmitted'));

  // React asks for its turn to draw through a message port.
  await page.evaluate(`
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      addEventListener('free', () => postMessage.call(this, message));
    };
    addEventListener('free', () => (MessagePort.prototype.postMessage = postMessage));`);
  await server.admin.erase(gameIdOf(page));
  await until(() => frames.includes('GAME_NOT_FOUND'));
  isLate = false;
  await until(() => page.evaluate(`!/submitGuess/.test(JSON.stringify([localStorage, sessionStorage]))`));
  await page.evaluate(`dispatchEvent(new Event('free'))`);
  await sees(page, 'This game has been deleted');
});
