import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { withDevices } from '../kit/browser.js';
import {
  openExample,
  replies,
  run,
  runButton,
  runExample,
  runTab,
  secondWindow,
  shows,
  tabsOf,
  walkThrough,
} from '../kit/playground.js';
import { withServer, withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

let server;
withServer((started) => (server = started));
const newSite = withSites();
const open = withDevices();

const EXAMPLES = JSON.parse(readFileSync('dist/playground/tabs.json', 'utf8'));
const CONTEST = ['Register', 'Start', 'Guess', 'Solve', 'Forfeit', 'Results'];
const sized = (width, height) => (page) => page.setViewportSize({ width, height });
// The editors draw only the lines that are in view.
const tall = sized(1280, 1400);

async function write(page, editor, text) {
  await page.getByRole('region', { name: editor }).locator('.CodeMirror').first().click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(text);
}

it('plays each game with no internet, while a second window watches', async () => {
  const player = await open(server, '/graphql', tall);
  const watcher = await walkThrough(player);
  expect(await tabsOf(player)).toEqual(CONTEST);
  await runExample(player, 'Events', 'ContestEnded');

  await runExample(player, 'Answer', 'Run StartDuel first');
  await runExample(player, 'StartDuel', 'ANSWER');
  await watcher.reload();
  await run(watcher, '4536');
  await runExample(player, 'Answer', 'numbers still fit');
  await replies(watcher, '+1 -1');
  await runExample(player, 'DuelGuess', '1234 gets +1 -2');
  await runExample(player, 'Resign', 'The computer wins');
  await replies(watcher, 'COMPUTER');

  await runExample(player, 'StartPairs', 'guessesLeft');
  await runExample(player, 'Reveal', 'That one was free');
  await runExample(player, 'Review', 'bestGuess');
  // GraphiQL stores its tabs and its editors half a second after a change.
  await until(() =>
    player.evaluate(
      `/"title":"Review"/.test(sessionStorage['graphiql:tabState']) && /contestId/.test(sessionStorage['graphiql:variables'])`,
    ),
  );
  await player.reload();
  await run(player, 'bestGuess');
  const opened = ['Events', 'Answer', 'StartDuel', 'DuelGuess', 'Resign', 'StartPairs', 'Reveal', 'Review'];
  expect(await tabsOf(player)).toEqual([...CONTEST, ...opened]);
});

it('plays the game that was registered under an alias, with {{token}}', async () => {
  const page = await open(server, '/graphql', tall);
  await run(page, 'host_');
  await write(
    page,
    'Query Editor',
    'mutation { mine: registerPlayers(input: { names: ["Alan"] }) { contest { gameId playerNames } hostToken } }',
  );
  await run(page, 'Alan');
  await page.getByRole('button', { name: 'New tab' }).click();
  await write(
    page,
    'Query Editor',
    'mutation ($gameId: ID!, $token: String!) { startTurn(input: { gameId: $gameId, token: $token }) { turn { playerName } } }',
  );
  await write(page, 'Variables', '{ "gameId": "{{gameId}}", "token": "{{token}}" }');
  await run(page, 'Alan');
});

it('keeps ▶, the query and the reply in view on a small screen, with the Docs or with every example open', async () => {
  const page = await open(server, '/graphql', sized(375, 553));
  await run(page, 'registerPlayers');
  for (const { title } of EXAMPLES) await openExample(page, title);

  for (const docs of ['Show', 'Hide']) {
    await page.getByRole('button', { name: `${docs} Documentation Explorer` }).click();
    for (const [width, height] of [
      [375, 553],
      [667, 375],
      [683, 700],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [
        runButton(page),
        page.locator('.graphiql-editor').first(),
        page.locator('.result-window'),
      ]) {
        const box = await part.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(40);
        expect(
          Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
        ).toBeGreaterThanOrEqual(0);
      }
      await runButton(page).click({ trial: true, position: { x: 37, y: 20 } });
    }
  }
});

it('works under a prefix, says in words that the server has gone, and runs again once it is back', async () => {
  const site = await newSite();
  const first = await site.start({ COWBELL_BASE_PATH: '/cowbell' });
  const asked: string[] = [];
  const player = await open(first, '/cowbell/graphql', (page) =>
    page.context().on('request', (request) => asked.push(request.url())),
  );
  await run(player, 'host_');
  const watcher = await secondWindow(player);
  watcher.on('websocket', (socket) => asked.push(socket.url()));
  await run(watcher, 'WAITING');

  await first.stop();
  await replies(watcher, 'The server is stopping. The connection to the server is lost.');
  await runTab(player, 'Start', 'The server cannot be reached.');
  await run(watcher, /^"The connection to the server is lost/);

  await site.start({ COWBELL_BASE_PATH: '/cowbell', PORT: new URL(first.url).port });
  await run(watcher, 'WAITING');
  await run(player, 'PLAYING');
  await replies(watcher, 'PLAYING');
  // The server answers without the prefix too, but a proxy would not.
  expect(asked.filter((url) => !/^(data:|\w+:\/\/[^/]+\/cowbell\/)/.test(url))).toEqual([]);
});

it('gives a window that has every example as a tab the new layout, and keeps what its visitor wrote', async () => {
  const [register, watch, start, ...rest] = EXAMPLES;
  const tabs = [
    { ...register, query: `# An earlier welcome.\n${register.query}` },
    watch,
    { ...start, variables: '{ "contestId": "mine" }' },
    ...rest,
    { title: 'Mine', query: 'query Mine { serverTime }', variables: null },
    { title: 'Unfinished', query: 'query Unfinished { game(id: "', variables: null },
  ];
  const page = await open(server, '/healthz');
  const stored = JSON.stringify(JSON.stringify({ tabs, activeTabIndex: 1 }));
  await page.evaluate(`sessionStorage.setItem('graphiql:tabState', ${stored})`);
  await page.goto('/graphql');
  await runTab(page, 'Mine', 'serverTime');
  expect(await tabsOf(page)).toEqual([...CONTEST, 'Start', 'Mine', 'Unfinished']);

  await page.goto('/graphql#watch');
  await shows(page, 'Watch');
  expect(await tabsOf(page)).toEqual(['Watch', 'Events', 'Start', 'Mine', 'Unfinished']);
});
