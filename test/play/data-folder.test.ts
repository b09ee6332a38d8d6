import { rmSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { gamesIn, lines, ONE_PAIR, talkTo, WINNING } from '../kit/dialogue.js';
import { cowbell } from '../kit/process.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();
const PAIRS = ['play', 'pairs', '--secrets', ONE_PAIR];

it('plays on the server that holds the data folder, also as `npm run play`', async () => {
  const site = await newSite();
  const server = await site.spawn();
  const npm = ['npm', '--prefix', process.cwd(), 'run', '--silent', '--ignore-scripts', 'play', '--'];
  const { output } = await cowbell(PAIRS.slice(1), site.env, npm).fed(lines(WINNING));
  expect(output).toMatch(/^Replay +npx cowbell replay /m);
  expect((await server.pairs(gamesIn(output)[0])).outcome).toBe('WON');
});

it('names the folder whose holder does not answer', async () => {
  const site = await newSite();
  void (await site.spawn()).stop('SIGSTOP');
  expect(await site.run(PAIRS).fed()).toMatchObject({
    code: 1,
    output: expect.stringContaining(`holds the data folder ${site.folder}, and does not answer`),
  });
});

it('creates the folder, and shares it when two start at once', async () => {
  const site = await newSite();
  rmSync(site.folder, { recursive: true });
  const both = [talkTo(site.run(PAIRS)), talkTo(site.run(PAIRS))];
  for (const person of both) {
    await person.listen();
    expect(await person.answer(...WINNING)).toContain('Congratulations');
  }
  for (const person of both) expect((await person.fed()).code).toBe(0);
});

it('takes the folder over when the player who held it leaves, and loses no move', async () => {
  const site = await newSite();
  const host = talkTo(site.run(PAIRS));
  await host.listen();
  const guest = talkTo(site.run(PAIRS));
  await guest.listen();
  await guest.answer('0 0');
  expect((await host.fed()).code).toBe(0);
  expect(await guest.fed(lines('4 4'))).toMatchObject({
    code: 0,
    output: expect.stringContaining('Congratulations'),
  });
});
