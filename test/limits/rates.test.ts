import { describe, expect, it } from '@jest/globals';
import { Client, oneTo, outcome, tally } from '../kit/client.js';
import { GAME } from '../kit/fields.js';
import { withServer, withSites } from '../kit/site.js';
import { bareSocket, metric } from '../kit/socket.js';
import { finishDuel, solve, finishPairs } from '../kit/solver.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const PAIRS = 'startPairs(input: { name: "Ada" }) { token }';
const from = ({ url }, address) => new Client(url, { 'x-forwarded-for': address });
const burst = async (count, send) =>
  tally(await Promise.all(oneTo(count).map((each) => outcome(send(each)))));

describe('with 40 commands a minute, behind one proxy', () => {
  let server;
  withServer((started) => (server = started), { COWBELL_RATE_LIMIT: '40', COWBELL_TRUST_PROXY: '1' });

  it('counts commands over HTTP and WebSocket together, stores none that it refuses, and serves others', async () => {
    const [greedy, other] = [from(server, '192.0.2.1'), from(server, '192.0.2.2')];
    const { gameId, host } = await other.playing();
    const guess = (digits) =>
      `mutation { submitGuess(input: { gameId: "${gameId}", token: "${host.token}", guess: "${digits}" }) { message } }`;
    expect(await burst(50, (each) => greedy[each % 2 ? 'ask' : 'askOverSocket'](guess('1')))).toEqual({
      INVALID_GUESS: 40,
      RATE_LIMITED: 10,
    });

    for (const ask of ['ask', 'askOverSocket']) {
      const { details, message } = await greedy[ask](guess('1234')).catch((error: unknown) => error);
      expect(message).toMatch(/^Too many commands .* 40 a minute. Try again in \d+ s.$/);
      expect(details.retryAfterMs).toBeGreaterThan(0);
      expect(details.retryAfterMs).toBeLessThanOrEqual(60_000);
    }
    const response = await greedy.fetch(guess('1234'));
    expect([response.status, response.headers.get('retry-after')]).toEqual([
      429,
      expect.stringMatching(/^\d+$/),
    ]);
    expect(await greedy.hintHistory(gameId)).toEqual([]);
    expect((await other.guess(host, '1234')).attempt.number).toBe(1);
    expect(await metric(server, 'cowbell_commands_total{command="submitGuess",outcome="RATE_LIMITED"}')).toBe(
      13,
    );
    await greedy.disconnect();
  });

  it('counts new games, audits and reviews apart, each alias as one, and nothing that it refused', async () => {
    const client = from(server, '192.0.2.3');
    const aliased = (count) =>
      oneTo(count)
        .map((each) => `a${each}: ${PAIRS}`)
        .join(' ');
    const { gameId, host } = await client.playing();
    expect(
      await outcome(
        client.ask(`mutation { b: ${PAIRS} ...More } fragment More on Mutation { ${aliased(19)} }`),
      ),
    ).toBe('RATE_LIMITED');
    expect(await burst(60, () => client.startDuel())).toEqual({ accepted: 19, RATE_LIMITED: 41 });
    await client.guess(host, '5314');
    expect(await burst(5, () => client.audit(gameId))).toEqual({ accepted: 4, RATE_LIMITED: 1 });
    expect(await burst(5, () => client.review(gameId))).toEqual({ accepted: 2, RATE_LIMITED: 3 });
    // No wait would let this one through.
    expect(await outcome(client.ask(`mutation { ${aliased(21)} }`))).toBe('LIMIT_EXCEEDED');
  });

  it.each([
    ['what a client put before the proxy’s own entry', (each) => `203.0.113.${each}, 192.0.2.4`],
    ['a port', (each) => `192.0.2.5:${5000 + each}`],
    ['another address of one IPv6 network', (each) => `2001:db8:0:1::${each}`],
    ['IPv4 written as IPv6', (each) => (each % 2 ? '192.0.2.6' : '::ffff:192.0.2.6')],
    ['what is no address', (each) => `nobody${each}`],
  ])('does not take %s for another client', async (_, address) => {
    expect(await burst(22, (each) => from(server, address(each)).startPairs())).toEqual({
      accepted: 20,
      RATE_LIMITED: 2,
    });
  });
});

it.each(['', '10.0.0.0/8'])(
  'ignores a forwarded address when the trusted proxies are %j',
  async (proxies) => {
    const server = await (await newSite()).start({ COWBELL_RATE_LIMIT: '40', COWBELL_TRUST_PROXY: proxies });
    expect(await burst(22, (each) => from(server, `192.0.2.${each}`).startPairs())).toEqual({
      accepted: 20,
      RATE_LIMITED: 2,
    });
  },
);

it('lifts every limit on an address at 0', async () => {
  const server = await (await newSite()).start({ COWBELL_RATE_LIMIT: '0' });
  const sockets = await Promise.all(oneTo(401).map(() => bareSocket(server)));
  for (const socket of sockets)
    for (let each = 0; each < 3; each++) socket.ask('subscription { leaderboardChanged { rank } }');
  await until(() => sockets.every(({ messages }) => messages.length === 3));
  expect(await metric(server, 'cowbell_subscribers')).toBe(1203);
  expect(await burst(601, () => server.askOverSocket(`mutation { ${PAIRS} }`))).toEqual({ accepted: 601 });
});

it('never limits a class of 40 behind one address, who do everything at once and never stop to think', async () => {
  const server = await (await newSite()).start();
  const pupil = async (number) => {
    const client = new Client(server.url);
    const lobby = await client.followLobby();
    await client.subscribe('subscription { leaderboardChanged { rank playerName } }').first();
    await client.ask(`{ games { nodes { ${GAME} } } }`);
    const [contest, duel, pairs] = [
      await client.register({ names: [`Pupil ${number}`] }),
      await client.startDuel(),
      await client.startPairs(),
    ];
    const feeds = [contest, duel, pairs].map(({ gameId }) => client.follow(gameId));
    await Promise.all([
      solve(client, contest.host),
      finishDuel(client, duel, '7092'),
      finishPairs(client, pairs),
      lobby.first(),
    ]);
    await Promise.all(feeds.map((feed) => feed.all()));
    for (const { gameId } of [contest, duel])
      await Promise.all([client.events(gameId), client.audit(gameId), client.review(gameId)]);
    await client.disconnect();
  };
  expect(await burst(40, pupil)).toEqual({ accepted: 40 });
});
