import { describe, expect, it } from '@jest/globals';
import { outcome } from '../kit/client.js';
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

  it('opens the API to any origin, its refusals too, and nothing else', async () => {
    const reply = await preflight(server, 'https://example.org');
    expect([reply.status, allowed(reply), reply.headers.get('access-control-allow-headers')]).toEqual([
      204,
      '*',
      'content-type',
    ]);
    const tooLarge = await server.fetch(' '.repeat(2 ** 17));
    expect([tooLarge.status, allowed(tooLarge)]).toEqual([413, '*']);
    for (const path of ['/', '/metrics', '/readyz']) expect(allowed(await get(path))).toBeNull();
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
