import { expect, it } from '@jest/globals';
import { dealing, intercept, slowNetwork, withDevices } from '../kit/browser.js';
import { button, copied, follow, guess, hears, press, sees, translate } from '../kit/page.js';
import { withServer, withSites } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const open = withDevices();
const newSite = withSites();

const RACE = { order: 'SIMULTANEOUS', turnSeconds: 600 };

/** Waits until a countdown has moved on. */
async function ticks(timer) {
  await timer.filter({ hasNotText: await timer.textContent() }).waitFor();
}

async function joined({ gameId, inviteCode }, before?) {
  const page = await open(server, `/games/${gameId}#invite=${inviteCode}`, before);
  await page.getByLabel('Your name').fill('Eve');
  await press(page, 'Join');
  await press(page, 'Start the clock');
  await page.getByRole('timer').first().waitFor();
  return page;
}

it('keeps one clock for five players who start seconds apart, on a slow network', async () => {
  const game = await server.register({ names: ['Ada', 'Bo', 'Cy', 'Di'], rules: RACE });
  const asked = { player: 0, spectator: 0 };
  const counting = (who) => async (page) => {
    await slowNetwork(page, 200);
    page.on('request', (request) => (asked[who] += Number(/query ServerTime/.test(request.postData()))));
  };
  const spectator = await open(server, `/games/${game.gameId}`, counting('spectator'));
  const eve = await joined(game, counting('player'));

  for (const [index, player] of game.players.entries()) {
    for (let seconds = 0; seconds < 2; seconds++) await ticks(eve.getByRole('timer').first());
    await server.start(player);
    for (const page of [eve, spectator])
      await page
        .getByRole('timer')
        .nth(index + 1)
        .waitFor();
  }
  for (const timer of await spectator.getByRole('timer').all()) await ticks(timer);
  await guess(eve, 1, '1234');
  await sees(spectator.getByRole('group', { name: "Eve's board" }), /1 of 10|Solved/);
  // A measurement is up to three requests, and is made again when the socket opens.
  for (const count of Object.values(asked)) expect([1, 2, 3, 4, 5, 6]).toContain(count);
});

it('plays on when the browser translates it, and leaves digits, hints and names as they are', async () => {
  const game = await server.playing({ names: ['Ada', 'Bo'], secrets: ['5314', '7092'], rules: RACE });
  const page = await joined(game);
  const showOriginal = await translate(page);
  await server.guess(game.players[0], '1234');
  await sees(page, /^«1» OF «10» ATTEMPTS USED/);
  await server.guess(game.players[0], '5314');
  await sees(page, /^SOLVED IN «2» ATTEMPTS/);
  await ticks(page.getByRole('timer'));
  expect(await page.getByRole('timer').textContent()).toMatch(/^\d+:\d\d LEFT$/);
  expect(await page.getByRole('group', { name: "Ada's board" }).textContent()).toMatch(
    /^Ada.*12341C1W2P53144C0W0P$/,
  );

  await press(page, 'GIVE UP');
  await press(page.getByRole('dialog'), 'GIVE UP');
  await hears(page, /^FORFEITED\. THE SECRET WAS \d{4}\. WAITING FOR Bo\.$/);
  await server.forfeit(game.players[1]);
  await hears(page, /^FORFEITED\. THE SECRET WAS \d{4}\. Ada WINS\.$/);

  await follow(page, 'REPLAY');
  await hears(page, /«10» OF «10»/);
  await press(page, 'Previous event');
  await hears(page, /«9» OF «10»/);
  await showOriginal();
  await press(page, 'Previous event');
  await hears(page, /^(?!.*9 of 10).*8 of 10/);
});

it('mounts the page afresh when something else has taken a node away', async () => {
  const page = await open(server, '/', dealing(server, 'RegisterPlayers', { secrets: ['5314'] }));
  await press(page, 'Play contest');
  await button(page, 'Guess').waitFor();
  await page.getByRole('group', { name: 'Keypad' }).evaluate((keypad) => keypad.remove());
  await guess(page, 1, '5314');
  await sees(page, 'Well done');
});

it('says so when a page cannot be drawn, or its script does not load', async () => {
  const { gameId } = await server.playing();
  const broken = await open(server, `/games/${gameId}`, (page) =>
    intercept(page, server, 'Game', async (_, pass) => {
      const reply = await pass();
      reply.data.game.rules = null;
      return reply;
    }),
  );
  await hears(broken, 'Something went wrong');
  await button(broken, 'Reload').waitFor();

  const unloaded = await open(server, '/', (page) => page.route('**/*.js', (route) => route.abort()));
  await sees(unloaded, 'If it does not appear, reload');
});

it('is played, shared and reviewed under a prefix', async () => {
  const prefixed = await (await newSite()).start({ COWBELL_BASE_PATH: '/cowbell' });
  const asked: string[] = [];
  const noting = (page) => {
    for (const kind of ['request', 'websocket']) page.on(kind, (each) => asked.push(each.url()));
  };
  const host = await open(prefixed, '/cowbell/', noting);
  await press(host, 'With friends');
  await press(host, 'Create the contest');
  const guest = await open(prefixed, await copied(host, 'Copy'), noting);
  await guest.getByLabel('Your name').fill('Eve');
  await press(guest, 'Join');
  await press(guest, 'Start the clock');
  await guess(guest, 1, '1234');
  await sees(host.getByRole('group', { name: "Eve's board" }), /1 of 10|Solved/);
  await follow(guest, 'Replay');
  await guest.reload();
  await button(guest, 'Previous event').waitFor();
  for (const link of await guest.getByRole('link').all()) asked.push(await link.evaluate(({ href }) => href));
  // The server answers without the prefix too, but a proxy would not.
  expect(asked.filter((url) => !/^\w+:\/\/[^/]+\/cowbell\//.test(url))).toEqual([]);
});
