import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { expect, it } from '@jest/globals';
import { cowbell, failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();

async function listen() {
  const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return { listener, port: (listener.address() as AddressInfo).port };
}

it('traces a failure into the TypeScript at level debug', async () => {
  const settings = { DATABASE_URL: 'postgres://unused', COWBELL_LOG_LEVEL: 'debug' };
  const { output } = await cowbell(['erase', randomUUID(), '--data-dir', 'unused'], settings).exit;
  expect(output).toMatch(/^error: .*name two databases.*\n {2}at .*src.cli.program\.ts:\d+/);
});

it('gives its version and its help', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await cowbell(['--version']).exit).toEqual({ code: 0, output: `${version}\n` });
  expect(await cowbell(['--help']).exit).toEqual({
    code: 0,
    output: expect.stringMatching(/serve.*migrate/s),
  });
});

it('stops when the `npm start` that runs it is stopped', async () => {
  const npmStart = cowbell([], (await newSite()).env, [
    'npm',
    '--prefix',
    process.cwd(),
    'start',
    '--ignore-scripts',
  ]);
  const url = await npmStart.ready();
  // This returns only once every process that shares npm's output has gone.
  await npmStart.stop();
  await expect(fetch(url)).rejects.toThrow('fetch failed');
});

it('says what to do about a port in use', async () => {
  const { listener, port } = await listen();
  const exit = await (await newSite()).run(['serve', '--port', `${port}`]).exit;
  listener.close();
  expect(exit).toEqual(failure(new RegExp(`Port ${port} is in use.*--port`)));
});

it('says what to do about a database that does not answer, without its password', async () => {
  const { listener, port } = await listen();
  const exit = await cowbell(['serve'], { DATABASE_URL: `postgres://ada:hush@127.0.0.1:${port}/games` }).exit;
  listener.close();
  expect(exit).toEqual(failure(new RegExp(`^(?!.*hush).*127.0.0.1:${port}/games.*DATABASE_URL`)));
});
