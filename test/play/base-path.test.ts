import { expect, it } from '@jest/globals';
import { lines, ONE_PAIR, WINNING } from '../kit/dialogue.js';
import { cowbell } from '../kit/process.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();
const PAIRS = ['play', 'pairs', '--secrets', ONE_PAIR];
const GAME = 'cb342677-a89d-48d3-8d40-f6c36fc29cd0';

it('plays on a server under a prefix, by any of its addresses, and replays from there', async () => {
  const site = await newSite();
  const { host } = new URL((await site.start({ COWBELL_BASE_PATH: '/cowbell' })).url);
  const paths = ['', '/', '/graphql', '/graphql#watch', `/games/${GAME}`];
  let output = '';
  for (const address of [`${host}/cowbell`, ...paths.map((path) => `http://${host}/cowbell${path}`)]) {
    ({ output } = await cowbell([...PAIRS, '--server', address]).fed(lines(WINNING)));
    expect(output).toContain('Congratulations');
    expect(output).toContain(`--server http://${host}/cowbell/graphql\n`);
  }
  const [, replay = ''] = /^Replay +(?:npx )?cowbell (.*)/m.exec(output) ?? [];
  expect((await cowbell(replay.split(' ')).fed()).output).toContain('valid and complete');
});

it('finds such a server through the data folder that it holds', async () => {
  const site = await newSite();
  await site.start({ COWBELL_BASE_PATH: '/cowbell' });
  expect((await site.run(PAIRS).fed(lines(WINNING))).output).toContain('Congratulations');
});
