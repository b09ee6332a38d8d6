import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, afterEach, expect, it } from '@jest/globals';
import { Client, oneTo, tally } from '../kit/client.js';
import { EVENT } from '../kit/fields.js';
import { longestContest } from '../kit/plays.js';
import { BUILT } from '../kit/process.js';
import { withServer } from '../kit/site.js';
import { bareSocket, metric } from '../kit/socket.js';
import { until } from '../kit/until.js';

let server, longest;
afterAll(() => expect(server.output()).not.toMatch(/"level"|Warning/));
// A server that kept all that these clients ask it to would run out of this much memory.
withServer(
  async (started) => (longest = await longestContest((server = started))),
  {
    COWBELL_TRUST_PROXY: 'loopback',
    NODE_OPTIONS: '--max-old-space-size=400',
  },
  BUILT,
);

const opened: { terminate(): void }[] = [];
const open = async (address, greeting?) => {
  const socket = await bareSocket(server, { 'x-forwarded-for': address }, greeting);
  opened.push(socket);
  return socket;
};
afterEach(async () => {
  for (const socket of opened.splice(0)) socket.terminate();
  await until(
    async () =>
      (await metric(server, 'cowbell_sockets')) + (await metric(server, 'cowbell_subscribers')) === 0,
  );
});

const TOP = 'subscription { leaderboardChanged { rank } }';
// Short to send, and large once parsed.
const FILLER = Array(43_000).fill({});
const DENSE = oneTo(90)
  .map((each) => `query Q${each} { statistics { ${'duels '.repeat(48)} } }`)
  .join(' ');
const outcomes = ({ messages }) =>
  tally(
    messages
      .filter(({ type }) => type !== 'complete')
      .map(({ type, payload }) => payload[0]?.extensions.code ?? type),
  );

/** Sends a request many times over one connection, without waiting for a reply. */
function pipelined(address, json, times, last?) {
  const body = JSON.stringify(json);
  const request = `POST /graphql HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: ${address}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  const connection = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => undefined);
  connection.write(
    request.repeat(times) +
      (last ? `${last} HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: ${address}\r\n\r\n` : ''),
  );
  return connection;
}

async function expectOthersToPlay() {
  const { host } = await server.playing();
  expect((await server.guess(host, '5314')).turn.status).toBe('SOLVED');
}

it('lets an address hold 400 sockets, and another once it has closed one', async () => {
  const [first] = await Promise.all(oneTo(400).map(() => open('192.0.2.1')));
  await expect(open('192.0.2.1')).rejects.toThrow('429');
  await open('192.0.2.2');
  first?.close();
  await until(() => open('192.0.2.1').catch(() => null));
});

it('lets an address hold 1,000 subscriptions over all its sockets, and another once it has ended one', async () => {
  const [one, two] = [await open('192.0.2.3'), await open('192.0.2.3')];
  for (let each = 0; each < 1000; each++) one.ask(TOP);
  await until(() => one.messages.length === 1000);
  two.ask(TOP);
  expect(await until(() => two.messages[0])).toMatchObject({
    type: 'error',
    payload: [
      {
        message: expect.stringContaining('subscriptions'),
        extensions: { code: 'RATE_LIMITED', retryAfterMs: 1000 },
      },
    ],
  });

  one.send('{"type":"complete","id":"1"}');
  await until(async () => (await metric(server, 'cowbell_subscribers')) === 999);
  two.ask(TOP);
  expect(await until(() => two.messages[1])).toMatchObject({ type: 'next' });
  expect(outcomes(one)).toEqual({ next: 1000 });
});

it('counts a large subscription as many', async () => {
  const socket = await open('192.0.2.4');
  const large = `subscription { leaderboardChanged { rank } } #${'x'.repeat(100_000)}`;
  for (let each = 0; each < 100; each++) socket.ask(large);
  await until(() => socket.messages.length === 100);
  expect(outcomes(socket)).toEqual({ next: 40, RATE_LIMITED: 60 });
});

it.each([
  [
    'fields',
    (id) => ({
      id,
      payload: { query: `subscription A { leaderboardChanged { rank } } ${DENSE}`, operationName: 'A' },
    }),
  ],
  ['extensions', (id) => ({ id, payload: { query: TOP, extensions: { filler: FILLER } } })],
  ['things of its own', (id) => ({ id, payload: { query: TOP }, filler: FILLER })],
  ['an id', (id) => ({ id: id.padEnd(120_000, 'x'), payload: { query: TOP } })],
])('has memory for all the subscriptions that it takes, when each is stuffed with %s', async (_, message) => {
  const socket = await open('192.0.2.12');
  for (const count of oneTo(300)) {
    socket.send(JSON.stringify({ type: 'subscribe', ...message(`${count}`) }));
    await until(() => socket.messages.length === count);
    if (outcomes(socket).RATE_LIMITED) break;
  }
  expect(outcomes(socket)).toEqual({ next: expect.any(Number), RATE_LIMITED: 1 });
  await expectOthersToPlay();
});

it('closes sockets that have more waiting than their address may, however small each message is', async () => {
  const sockets = await Promise.all(oneTo(300).map(() => open('192.0.2.17')));
  const codes = new Set();
  // A masked ping of one byte.
  const pings = Buffer.alloc(7 * 9000, Buffer.from([0x89, 0x81, 0, 0, 0, 0, 0]));
  for (const socket of sockets) socket.on('close', (code) => codes.add(code))['_socket'].write(pings);
  await until(() => codes.has(1013));
  await expectOthersToPlay();
});

it('keeps nothing of a greeting', async () => {
  for (let each = 0; each < 200; each++) await open('192.0.2.13', { filler: FILLER });
  await expectOthersToPlay();
});

it('answers pipelined requests that need the same place, though the later is ready first', async () => {
  const query = '{games(first:60){nodes{id}}}';
  const connection = pipelined('192.0.2.14', { query }, 1, `GET /graphql?query=${encodeURIComponent(query)}`);
  let heard = '';
  connection.on('data', (data) => (heard += String(data)));
  await until(() => heard.match(/200 OK/g)?.length === 2);
  connection.destroy();
});

it('cuts a connection that pipelines more requests than its address may have open', async () => {
  const connection = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => undefined);
  let heard = '';
  connection.on('data', (data) => (heard += String(data)));
  connection.write('GET /readyz HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 192.0.2.16\r\n\r\n'.repeat(15_000));
  await until(() => connection.destroyed);
  expect(heard.split('200 OK').length).toBeLessThan(2000);
  await expectOthersToPlay();
});

it('counts requests for other routes with an address’s operations, but never a probe of its health', async () => {
  const socket = await open('192.0.2.15');
  for (let each = 0; each < 1000; each++) socket.ask(`${TOP} #${'x'.repeat(3000)}`);
  await until(() => socket.messages.length === 1000);
  const get = (path) => fetch(new URL(path, server.url), { headers: { 'x-forwarded-for': '192.0.2.15' } });
  for (const path of ['/', '/readyz', '/metrics']) {
    const { status, headers } = await get(path);
    expect([path, status, headers.get('retry-after')]).toEqual([path, 429, '1']);
  }
  expect((await get('/healthz')).status).toBe(200);
});

it('serves others before it has answered one address’s heavy queries, and refuses that one’s excess', async () => {
  const socket = await open('192.0.2.5');
  // Priced as if for the longest game, and asked of a short one.
  const { gameId } = await server.playing();
  const query = `{ events(gameId: "${gameId}") { game { ... on Contest { turns { attempts { id } } } } } }`;
  for (let each = 0; each < 2500; each++) socket.ask(query.padEnd(10_000));
  await until(() => outcomes(socket).RATE_LIMITED);
  await expectOthersToPlay();
  expect(outcomes(socket).next).toBeLessThan(1000);
});

it.each(['socket', 'connection'])(
  'does not run the queries that wait when their %s has closed',
  async (transport) => {
    const address = transport === 'socket' ? '192.0.2.10' : '192.0.2.11';
    // Running them all would take longer than a test may.
    const query = `{ events(gameId: "${longest.gameId}") { ${EVENT} } }`;
    if (transport === 'socket') {
      const socket = await open(address);
      for (let each = 0; each < 600; each++) socket.ask(query);
      await until(() => socket.messages[0]);
      socket.terminate();
    } else {
      const connection = pipelined(address, { query }, 600);
      await once(connection, 'data');
      connection.destroy();
    }
    const client = new Client(server.url, { 'x-forwarded-for': address });
    expect(await until(() => client.ask(query).catch(() => null))).toHaveLength(162);
  },
);

it('drops a socket that does not read its replies, or its pongs', async () => {
  const [asker, pinger] = [await open('192.0.2.6'), await open('192.0.2.7')];
  for (const socket of [asker, pinger]) socket.pause();
  for (let each = 0; each < 20; each++) asker.ask(`{ events(gameId: "${longest.gameId}") { ${EVENT} } }`);
  const ping = JSON.stringify({ type: 'ping', payload: { filler: 'x'.repeat(100_000) } });
  for (let each = 0; each < 300; each++) pinger.send(ping);

  // Pongs that nobody asked for keep the heartbeat from being what drops them.
  await until(async () => {
    for (const socket of [asker, pinger]) socket.pong();
    return (await metric(server, 'cowbell_sockets')) === 0;
  });
  await expectOthersToPlay();
});

it('holds a subscription back for a slow reader, who then misses nothing', async () => {
  const socket = await open('192.0.2.8');
  socket.pause();
  for (let each = 0; each < 5; each++)
    socket.ask(`subscription { gameEvents(gameId: "${longest.gameId}") { ${EVENT} } }`);
  await until(async () => (await metric(server, 'cowbell_subscribers')) === 5);
  await expectOthersToPlay();
  socket.resume();
  await until(() => socket.messages.length === 5 * 163);
  expect(
    socket.messages
      .filter(({ id, type }) => id === '5' && type === 'next')
      .map(({ payload }) => payload.data.gameEvents.version),
  ).toEqual(oneTo(162));
});

it('lets go of what requests held when their client leaves, or when they were malformed', async () => {
  const filler = 'x'.repeat(100_000);
  for (const body of [
    { query: '{ statistics { duels } }', filler },
    { filler },
    { query: 5, filler },
    { query: '{', filler },
    { query: `{ ${`game(id: ${'['.repeat(1200)}1${']'.repeat(1200)}) { id } `.repeat(2)} }`, filler },
  ]) {
    for (let round = 0; round < 5; round++) {
      const connection = pipelined('192.0.2.9', body, 20);
      await once(connection, 'data');
      connection.destroy();
    }
  }
  const client = new Client(server.url, { 'x-forwarded-for': '192.0.2.9' });
  const asking = () => Promise.all(oneTo(39).map(() => client.fetch(`{ serverTime } #${filler}`)));
  await until(async () => (await asking()).every(({ ok }) => ok));
});

it('does not keep the text of a request, as a document or for the sake of a name in it', async () => {
  // Two bytes for each character, so these would fill the heap.
  const padding = `#€${'x'.repeat(125_000)}`;
  for (const round of oneTo(200)) {
    const client = new Client(server.url, { 'x-forwarded-for': `198.51.100.${round}` });
    const starting = (each) =>
      client.ask(
        `mutation { startPairs(input: { name: "Wolfeschlegelstein${round}.${each}" }) { token } } ${padding}`,
      );
    await Promise.all(oneTo(8).map(starting));
  }
  await expectOthersToPlay();
});
