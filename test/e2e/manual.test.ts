import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { promisify } from 'node:util';
import { expect, it } from '@jest/globals';
import { receiptOf } from '../kit/signing.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();

/** Runs the first block of JavaScript under a heading of the manual, against this server. */
function run(page, heading, server, ...args) {
  const [, code = ''] =
    /```js\n(.*?)```/s.exec(readFileSync(page, 'utf8').split(`# ${heading}\n`)[1] ?? '') ?? [];
  const script = code.replaceAll('127.0.0.1:4000', new URL(server.url).host);
  // Node 20 has a WebSocket only behind this flag.
  const flags = ['--experimental-websocket', '--input-type=module', '-e', script];
  return promisify(execFile)(process.execPath, [...flags, 'script', ...args], { timeout: 100_000 });
}

it('checks a receipt with jose', async () => {
  const server = await (await newSite()).start();
  const { gameId, contest } = await server.register();
  const receipt = await receiptOf(server, gameId);
  const { stdout } = await run('docs/transcript.md', 'Receipts', server, receipt);
  expect(JSON.parse(stdout)).toEqual({ gameId, version: 1, hash: contest.headHash });
  await expect(
    run('docs/transcript.md', 'Receipts', server, receipt.replace(/[^.]+$/, 'A'.repeat(86))),
  ).rejects.toThrow('signature verification failed');
});

it('plays with the client', async () => {
  const { stdout } = await run('docs/frontend.md', 'The client', await (await newSite()).start());
  expect(stdout).toMatch(/^1 PairsStarted 5\n.+\n2 CellRevealed 5\n$/);
});

it('plays the daily', async () => {
  const { stdout } = await run('docs/api.md', 'Players', await (await newSite()).start());
  expect(stdout).toMatch(/rank: 1,.*name: 'Ada'.*points: 0/s);
});

it('holds a tournament', async () => {
  const { stdout } = await run('docs/api.md', 'Tournaments', await (await newSite()).start());
  expect(stdout).toMatch(/name: 'Ada'.*round: 1,.*attemptCount: 1/s);
});

it('resumes with Apollo Client across a restart, and stops at a refusal', async () => {
  const site = await newSite();
  const first = await site.start();
  const { gameId, host } = await first.playing();
  const following = run('docs/frontend.md', 'With Apollo Client', first, gameId);
  let printed = '';
  following.child.stdout?.on('data', (text) => (printed += text));
  await until(() => printed.includes('TurnStarted'));
  await first.stop();
  const PORT = new URL(first.url).port;
  const away = createServer((socket) => socket.destroy()).listen(Number(PORT), '127.0.0.1');
  await once(away, 'connection');
  await once(away.close(), 'close');
  const second = await site.start({ PORT });
  await second.guess(host, '5314');
  expect((await following).stdout.match(/^\d+/gm)).toEqual(['1', '2', '3', '4', '5']);
  await expect(run('docs/frontend.md', 'With Apollo Client', second, 'nonsense')).rejects.toThrow(/no game/i);
});
