import { expect, it } from '@jest/globals';
import { Client } from '../kit/client.js';
import { installedFrom, packed } from '../kit/package.js';
import { cowbell } from '../kit/process.js';

it.each([
  ['its tarball', packed],
  ['the last commit, by git URL', () => `git+file://${process.cwd()}`],
])(
  'serves when installed elsewhere from %s',
  async (way, source) => {
    const folder = installedFrom(source(), way);
    const installed = (...args) =>
      cowbell([...args, '--data-dir', `${folder}/data`], {}, [`${folder}/node_modules/.bin/cowbell`]);
    const running = installed('serve');
    try {
      const server = new Client(await running.ready());
      expect((await server.guess((await server.playing()).host, '1234')).attempt.hint.cwp).toBe('1C1W2P');
      expect((await server.startDuel()).duel.computerGuesses).toHaveLength(1);
      const { gameId, host } = await server.playing();
      await server.guess(host, '5314');
      expect(await server.review(gameId)).toMatchObject([{ candidatesAfter: 1 }]);
      expect((await fetch(new URL('/playground/licences.txt', server.url))).status).toBe(200);
      const [script = ''] =
        /\/assets\/[\w-]+\.js/.exec(await (await fetch(new URL('/', server.url))).text()) ?? [];
      expect(await (await fetch(new URL(script, server.url))).text()).toContain('Reconnecting');
      const duel = installed('play', 'duel', '--secrets', '5314');
      expect((await duel.fed('0\n5314\n')).output).toContain('Congratulations');
    } finally {
      await running.stop();
    }
  },
  600_000,
);
