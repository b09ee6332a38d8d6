import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from '@jest/globals';
import { networkOrigins } from '../../src/api/http/addresses.js';
import { Client, outcome } from '../kit/client.js';
import { ADMIN_TOKEN, WITH_ADMIN } from '../kit/feed.js';
import { withServer, withSites } from '../kit/site.js';
import { bareSocket, metric } from '../kit/socket.js';
import { until } from '../kit/until.js';

const newSite = withSites();

const preflight = (server, origin) =>
  fetch(server.url, {
    method: 'OPTIONS',
    headers: {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type',
    },
  });
const allowed = ({ headers }) => headers.get('access-control-allow-origin');

describe('with no settings', () => {
  let server;
  withServer((started) => (server = started));
  const get = (path) =>
    fetch(new URL(path, server.url), {
      headers: { origin: 'https://example.org', accept: 'text/html, */*' },
    });

  it('measures commands by outcome, their latency, subscribers, the pool and the event loop', async () => {
    const { gameId, host } = await server.playing();
    const feed = server.follow(gameId);
    await feed.first();
    await Promise.all(['1234', '5678', '1'].map((guess) => outcome(server.guess(host, guess))));
    await server.askOverSocket('mutation { startPairs(input: { name: "Ada" }) { token } }');

    const expected = {
      'cowbell_commands_total{command="submitGuess",outcome="OK"}': 2,
      'cowbell_commands_total{command="submitGuess",outcome="INVALID_GUESS"}': 1,
      'cowbell_commands_total{command="startPairs",outcome="OK"}': 1,
      'cowbell_command_duration_seconds_count{command="submitGuess"}': 3,
      cowbell_subscribers: 1,
      cowbell_sockets: 1,
    };
    for (const [name, value] of Object.entries(expected))
      expect([name, await metric(server, name)]).toEqual([name, value]);
    for (const name of ['cowbell_pool_connections', 'nodejs_eventloop_lag_p99_seconds'])
      expect(await metric(server, name)).toBeGreaterThan(0);
    expect((await get('/metrics')).headers.get('content-type')).toMatch(/^text\/plain; .*version=0.0.4/);

    await server.guess(host, '5314');
    await until(async () => (await metric(server, 'cowbell_subscribers')) === 0);
  });

  it.each(['http://localhost:5173', 'http://127.0.0.1:3000', 'https://[::1]'])(
    'opens the API to %s, its refusals too, and nothing else',
    async (origin) => {
      const reply = await preflight(server, origin);
      expect([reply.status, allowed(reply), reply.headers.get('access-control-allow-headers')]).toEqual([
        204,
        origin,
        'content-type',
      ]);
      const tooLarge = await new Client(server.url, { origin }).fetch(' '.repeat(2 ** 17));
      expect([tooLarge.status, allowed(tooLarge)]).toEqual([413, origin]);
      for (const path of ['/', '/metrics', '/readyz'])
        expect(allowed(await fetch(new URL(path, server.url), { headers: { origin } }))).toBeNull();
      (await bareSocket(server, { origin })).close();
    },
  );

  it.each([
    { origin: 'https://elsewhere.example' },
    { origin: 'http://localhost.elsewhere.example' },
    { origin: 'null' },
    { origin: 'http://rebound.example', host: 'rebound.example' },
    { host: 'rebound.example', 'x-forwarded-for': '10.0.0.1' },
  ])('refuses a page from elsewhere, and names the setting: %j', async (headers) => {
    const reply = await plainGet(`${server.url}?query={serverTime}`, {
      ...headers,
      'apollo-require-preflight': 'yes',
    });
    expect(reply).toEqual([403, expect.stringContaining('COWBELL_CORS_ORIGINS')]);
    await expect(bareSocket(server, headers)).rejects.toThrow('403');
  });

  it.each([
    '/',
    '/graphql',
    '/graphql?query={serverTime}',
    '/playground/playground.js',
    '/healthz',
    '/nowhere',
  ])('sends security headers with %s', async (path) => {
    expect(Object.fromEntries((await get(path)).headers)).toMatchObject({
      'content-security-policy': expect.stringMatching(
        /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
      ),
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
  });
});

it('opens the API, sockets included, only to the origins that are listed, however they were typed', async () => {
  const server = await (
    await newSite()
  ).start({ COWBELL_CORS_ORIGINS: ' https://Example.org:443/play/, http://localhost:5173' });
  for (const origin of ['https://example.org', 'http://localhost:5173']) {
    expect(allowed(await preflight(server, origin))).toBe(origin);
    await bareSocket(server, { origin });
  }
  await bareSocket(server, { origin: new URL(server.url).origin });
  for (const origin of ['https://example.org.example.net', 'http://example.org', 'null']) {
    expect(allowed(await preflight(server, origin))).toBeNull();
    await expect(bareSocket(server, { origin })).rejects.toThrow('403');
  }
});

it.each([{ COWBELL_TRUST_PROXY: '1' }, { HOST: '0.0.0.0' }])(
  'opens the API to any origin with %j',
  async (env) => {
    const server = await (await newSite()).start(env);
    expect(allowed(await preflight(server, 'https://example.org'))).toBe('*');
  },
);

it('gives metrics to a client on this machine that no proxy forwarded, or for the admin token', async () => {
  const server = await (await newSite()).start({ ...WITH_ADMIN, HOST: '0.0.0.0' });
  const url = new URL('/metrics', server.url);
  const refused = [403, expect.stringContaining('COWBELL_ADMIN_TOKEN')];
  expect((await plainGet(url))[0]).toBe(200);
  for (const headers of [
    { 'x-forwarded-for': '10.0.0.1' },
    { forwarded: 'for=10.0.0.1' },
    { host: 'cow.test' },
  ]) {
    expect(await plainGet(url, headers)).toEqual(refused);
    expect((await plainGet(url, { ...headers, authorization: `Bearer ${ADMIN_TOKEN}` }))[0]).toBe(200);
  }
  // This machine's own addresses on its networks stand in for another machine's.
  for (const origin of networkOrigins('0.0.0.0', Number(url.port)))
    expect(await plainGet(`${origin}/metrics`, { host: 'localhost' })).toEqual(refused);
});

/** `fetch` would not send a Host of our own. */
async function plainGet(url, headers = {}) {
  const [response] = await once(request(url, { headers }).end(), 'response');
  return [response.statusCode, await text(response)];
}
