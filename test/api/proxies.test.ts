import { expect, it } from '@jest/globals';
import { Client } from '../kit/client.js';
import { withServer } from '../kit/site.js';
import { bareSocket } from '../kit/socket.js';
import { until } from '../kit/until.js';

let server;
withServer((started) => (server = started), { COWBELL_BASE_PATH: 'cowbell/', COWBELL_CORS_ORIGINS: 'none' });

const get = (path) => fetch(new URL(path, server.url), { headers: { accept: 'text/html' } });

it('prints its address with the prefix, however that was typed', () => {
  expect(new URL(server.url).pathname).toBe('/cowbell/graphql');
});

it.each(['/cowbell', ''])('answers a proxy that passes on the prefix %j', async (prefix) => {
  const client = new Client(new URL(`${prefix}/graphql`, server.url).href);
  const { gameId } = await client.playing();
  expect(await client.follow(gameId).first()).toMatchObject({ version: 1 });
  await client.disconnect();
  expect((await get(`${prefix}/readyz`)).status).toBe(200);
  expect(await (await get(`${prefix}/`)).text()).toContain('<base href="/cowbell/"');
});

it('takes no other path for the prefix', async () => {
  expect(await (await get('/cowbellreadyz')).text()).not.toContain('"ok"');
});

it.each([
  { origin: 'https://cow.test', host: 'cow.test:443' },
  { origin: 'http://cow.test', host: 'COW.test:80' },
  { origin: 'https://cow.test:8443', host: 'node:4000', 'x-forwarded-host': 'cow.test:8443' },
])('opens the socket of its own page: %j', async (headers) => {
  const socket = await bareSocket(server, headers);
  expect(socket.readyState).toBe(socket.OPEN);
  socket.close();
});

it('refuses the socket of a page on another port, and logs why, once', async () => {
  for (const host of ['cow.test:80', 'cow.test:8443'])
    await expect(bareSocket(server, { origin: 'https://cow.test', host })).rejects.toThrow('403');
  await until(() => server.output().includes('COWBELL_CORS_ORIGINS'));
  expect(server.output().match(/^.*COWBELL_CORS_ORIGINS/gm)).toHaveLength(1);
});
