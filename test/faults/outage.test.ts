import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { Client, oneTo, outcome } from '../kit/client.js';
import { until } from '../kit/until.js';
import { Cluster, type Node } from './storm/cluster.js';

const cluster = new Cluster();
const [node, other] = cluster.nodes as [Node, Node];
beforeAll(() => cluster.open());
afterAll(() => cluster.close());

const status = (path) =>
  fetch(new URL(path, node.url)).then(
    (reply) => reply.status,
    () => 0,
  );
const versions = (events) => events.map(({ version }) => version);
const guess = ({ gameId, token }) =>
  `mutation { submitGuess(input: { gameId: "${gameId}", token: "${token}", guess: "1234" }) { attempt { number } } }`;

it('says UNAVAILABLE while its database is silent, keeps feeds waiting, old and new, and recovers unaided', async () => {
  const [server, elsewhere] = [new Client(node.url), new Client(other.url)];
  const [first, second] = [await server.playing(), await server.playing()];
  const old = server.follow(first.gameId);
  await old.first();

  node.back.stall();
  const fresh = server.follow(second.gameId, 1);
  const beyond = server.follow(second.gameId, 99);
  const commands = oneTo(20).map((each) =>
    outcome(server.guess(first.host, '1234', { commandId: `${each % 2}` })),
  );
  expect(await Promise.all([status('/healthz'), status('/readyz')])).toEqual([200, 503]);
  expect(new Set(await Promise.all(commands))).toEqual(new Set(['UNAVAILABLE']));
  for (const { host } of [first, second]) await elsewhere.guess(host, '5314');

  node.back.resume();
  expect(versions(await old.all())).toEqual(oneTo(5));
  expect(versions(await fresh.all())).toEqual([2, 3, 4, 5]);
  expect(await outcome(beyond.all())).toBe('INVALID_ARGUMENT');
  await until(async () => (await status('/readyz')) === 200);
  await server.disconnect();
});

it('refuses all of an address’s queue at the first time-out, not one after another', async () => {
  const server = new Client(node.url);
  const { gameId } = await server.playing();
  node.back.stall();
  // Four at a time, these would take longer than a test may.
  const queries = oneTo(200).map(() => outcome(server.contest(gameId)));
  const strict = new Client(node.url, { accept: 'application/graphql-response+json' });
  const replies = oneTo(20).map(() => strict.fetch(`{ contest(id: "${gameId}") { id } }`));
  expect(new Set(await Promise.all(queries))).toEqual(new Set(['UNAVAILABLE']));
  // That media type keeps 2xx for a reply that has `data`, which one refused before it ran has not.
  const kinds = replies.map(
    async (sent) => `${(await sent).status} ${'data' in (await (await sent).json())}`,
  );
  expect(await Promise.all(kinds)).toContain('503 false');
  expect(await Promise.all(kinds)).not.toContain('200 false');
  node.back.resume();
  await until(async () => (await status('/readyz')) === 200);
});

it('plays on in a game whose lock a frozen node holds, and the frozen move is not stored', async () => {
  const [server, elsewhere] = [new Client(node.url), new Client(other.url)];
  const { gameId, host } = await server.playing();
  const holding = node.back.intercept('append', 'COMMIT');
  const frozen = outcome(server.guess(host, '9876'));
  const pass = await holding;
  node.signal('SIGSTOP');

  await until(
    async () => (await outcome(elsewhere.guess(host, '1234', { commandId: 'one' }))) === 'accepted',
  );
  pass();
  node.signal('SIGCONT');
  expect(await frozen).toBe('UNAVAILABLE');
  expect(await elsewhere.hintHistory(gameId)).toMatchObject([{ guess: '1234' }]);
});

it.each(['ask', 'askOverSocket'])(
  'on SIGTERM answers what it has accepted (%s), closes sockets, and exits',
  async (ask) => {
    const server = new Client(node.url);
    const { gameId, host } = await server.playing();
    const feed = server.follow(gameId);
    await feed.first();
    const holding = node.back.intercept('append');
    const accepted = server[ask](guess(host));
    const pass = await holding;

    const exit = node.stop('SIGTERM');
    await until(async () => (await status('/readyz')) !== 200);
    pass();
    expect(await accepted).toEqual({ attempt: { number: 1 } });
    await expect(feed.all()).rejects.toMatchObject({ cause: { code: 1001 } });
    expect(await exit).toEqual({ code: 0, output: expect.not.stringContaining('"error"') });
    await node.start();
  },
);

it('hangs up on a connection that has sent nothing, while it still waits for one that has', async () => {
  const [silent, slow] = [connect(node.front.port, '127.0.0.1'), connect(node.front.port, '127.0.0.1')];
  const body = '{"query":"{ __typename }"}';
  slow.write(
    `POST /graphql HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\nExpect: 100-continue\r\n\r\n`,
  );
  await once(slow, 'data');
  const exit = node.stop('SIGTERM');
  await new Promise((resolve) => silent.on('error', resolve).on('close', resolve).resume());
  slow.write(body);
  expect(String((await once(slow, 'data'))[0])).toContain('200 OK');
  expect(await exit).toMatchObject({ code: 0 });
  await node.start();
});

it('exits on SIGTERM though its database is silent and a client never finishes its request', async () => {
  const dawdler = connect(node.front.port, '127.0.0.1').on('error', () => undefined);
  dawdler.write(
    'POST /graphql HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n',
  );
  await once(dawdler, 'data');
  node.back.stall();
  expect(await node.stop('SIGTERM')).toMatchObject({ code: 0 });
  dawdler.destroy();
});
