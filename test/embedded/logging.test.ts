import { once } from 'node:events';
import { expect, it } from '@jest/globals';
import WebSocket from 'ws';
import { withSites } from '../kit/site.js';

const newSite = withSites();

it.each([
  ['', []],
  ['debug', [{ level: 'debug', command: 'startPairs', outcome: 'OK', ms: expect.any(Number) }]],
])('logs lines of JSON to standard error, at level %j', async (level, more) => {
  const server = await (await newSite()).spawn({ COWBELL_LOG_LEVEL: level });
  await server.startPairs();
  const { output } = await server.stop();
  const lines = output.slice(0, output.indexOf('Cowbell is ready.')).trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      level: 'info',
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      msg: 'Ready.',
      kid: expect.stringMatching(/^[\w-]{43}$/),
      port: Number(new URL(server.url).port),
    },
    ...more,
    { msg: 'Stopping.' },
    { msg: 'Stopped.' },
  ]);
});

it('logs nothing for a client that breaks the protocol', async () => {
  const server = await (await newSite()).spawn();
  const banner = server.output();
  for (const [message, code] of [
    ['not JSON', 4400],
    [Buffer.from([0xff]), 1007],
    ['x'.repeat(2 ** 17 + 1), 1009],
  ] as const) {
    const socket = new WebSocket(server.url.replace('http', 'ws'), 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send(message, { binary: false });
    expect((await once(socket, 'close'))[0]).toBe(code);
  }
  expect(await server.stop()).toEqual({ code: 0, output: banner });
});
