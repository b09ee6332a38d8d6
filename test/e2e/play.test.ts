import { expect, it } from '@jest/globals';
import { gamesIn, lines, ONE_PAIR, talkTo } from '../kit/dialogue.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();

it('plays on a server of its own, which keeps the game for a replay', async () => {
  const site = await newSite();
  const args = ['play', 'contest', '--name', 'Ada', '--secrets', '5314'];
  const { code, output, stdout } = await site.run(args).fed(lines(2, 5314, 4));
  expect({ code, output }).toEqual({ code: 0, output: stdout });
  expect(stdout).toMatch(/^Bulls and Cows.*Congratulations.*Bye!\n$/s);
  const [, replay = ''] = /^Replay +(?:npx )?cowbell (.*)/m.exec(output) ?? [];
  expect((await site.run(replay.split(' ')).fed()).output).toContain('valid and complete');
});

it('goes on when its server is killed and started again', async () => {
  const site = await newSite();
  const first = await site.spawn();
  const person = talkTo(
    site.run(['play', 'pairs', '--secrets', ONE_PAIR, '--server', first.url, '--retry-seconds', '600']),
  );
  await person.listen();
  await person.answer('0 0');
  await first.stop('SIGKILL');
  const said = person.answer('4 4');
  await until(() => person.output().includes('The connection is lost'));
  const second = await site.start({ PORT: new URL(first.url).port });
  expect(await second.pairs(gamesIn(await said)[0])).toMatchObject({ outcome: 'WON', guessesLeft: 4 });
});

it('ends a game that was abandoned while its player was away', async () => {
  const site = await newSite();
  const server = await site.start({ COWBELL_IDLE_SECONDS: '1' });
  for (const [game, ...answers] of [
    ['contest', 2, 1234],
    ['duel', 0],
    ['pairs', '0 0'],
  ]) {
    const person = talkTo(site.run(['play', game, '--server', server.url, '--name', game]));
    await person.listen();
    await person.answer(...answers.slice(0, -1));
    const finished = `{ games(filter: { playerName: "${game}", status: FINISHED }) { nodes { id } } }`;
    await until(async () => (await server.ask(finished)).nodes.length);
    const { code, output } = await person.fed(lines(answers.slice(-1)));
    expect(code).toBe(0);
    expect(output).toMatch(/was abandoned.*matches its commitment/s);
  }
});
