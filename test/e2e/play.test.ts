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
