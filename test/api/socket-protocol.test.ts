import { once } from 'node:events';
import { afterAll, expect, it } from '@jest/globals';
import WebSocket from 'ws';
import { NEW_ID } from '../kit/request-ids.js';
import { withServer } from '../kit/site.js';
import { bareSocket, metric } from '../kit/socket.js';
import { until } from '../kit/until.js';

let server;
afterAll(() => expect(server.output()).not.toMatch(/"level"|Warning/));
withServer((started) => (server = started));

const INIT = '{"type":"connection_init"}';
const TOP = 'subscription { leaderboardChanged { rank } }';
const subscribe = (query) => JSON.stringify({ type: 'subscribe', id: '1', payload: { query } });
const COMPLETE = '{"type":"complete","id":"1"}';

/** In one packet, so that the server has them all before it has begun on the first. */
function sendTogether(socket, messages) {
  socket._socket.cork();
  for (const message of messages) socket.send(message);
  socket._socket.uncork();
}

it.each([
  ['speaks another protocol', 4406, [], []],
  ['never greets', 4408, []],
  ['greets twice', 4429, [INIT, INIT]],
  ['asks before it greets', 4401, [subscribe(TOP)]],
  ['uses an id that is open', 4409, [INIT, subscribe(TOP), subscribe(TOP)]],
  ['sends what only a server does', 4400, [INIT, '{"type":"connection_ack"}']],
  ['subscribes to nothing', 4400, [INIT, '{"type":"subscribe","id":"1"}']],
  ['pings too deeply', 4400, [`{"type":"ping","payload":{"a":${'['.repeat(40_000)}${']'.repeat(40_000)}}}`]],
])('closes a socket that %s with %i', async (...[, code, messages, protocols = ['graphql-transport-ws']]) => {
  const socket = new WebSocket(server.url.replace('http', 'ws'), protocols);
  const closed = once(socket, 'close');
  await once(socket, 'open');
  for (const message of messages) socket.send(message);
  expect((await closed)[0]).toBe(code);
});

it('answers a ping with its payload, and takes an id again once its operation has ended', async () => {
  const socket = await bareSocket(server);
  socket.send('{"type":"ping","payload":{"n":1}}');
  for (const [query, length] of [
    ['{ __typename }', 3],
    ['{', 4],
    ['{ __typename }', 6],
  ]) {
    socket.send(subscribe(query));
    await until(() => socket.messages.length === length);
  }
  const answer = [
    { id: '1', type: 'next', payload: { data: { __typename: 'Query' } } },
    { id: '1', type: 'complete' },
  ];
  expect(socket.messages).toEqual([
    { type: 'pong', payload: { n: 1 } },
    ...answer,
    {
      id: '1',
      type: 'error',
      payload: [expect.objectContaining({ extensions: { code: 'GRAPHQL_PARSE_FAILED', requestId: NEW_ID } })],
    },
    ...answer,
  ]);
  socket.terminate();
});

it('runs a command whose client has left before its turn, and opens no feed for that client', async () => {
  const { gameId, host } = await server.playing();
  const socket = await bareSocket(server);
  for (let each = 0; each < 200; each++) socket.ask(TOP);
  socket.ask(
    `mutation { submitGuess(input: { gameId: "${gameId}", token: "${host.token}", guess: "1234" }) { message } }`,
  );
  socket.close();
  await until(async () => (await server.hintHistory(gameId)).length === 1);
  await until(async () => (await metric(server, 'cowbell_subscribers')) === 0);
  expect(await server.hintHistory(gameId)).toMatchObject([{ guess: '1234' }]);
});

it('keeps apart operations that have one id in turn: the last is served, and none is left behind', async () => {
  const { gameId, host } = await server.playing();
  const socket = await bareSocket(server);
  socket.send(subscribe(TOP));
  await until(() => socket.messages.shift());

  const feed = subscribe(`subscription { gameEvents(gameId: "${gameId}") { version } }`);
  sendTogether(socket, [
    ...Array(50)
      .fill([COMPLETE, subscribe(TOP)])
      .flat(),
    COMPLETE,
    feed,
  ]);
  await server.guess(host, '1234');
  // One of the others may deliver before its `complete` has had its turn.
  const served = () => socket.messages.filter(({ payload }) => !payload?.data?.leaderboardChanged);
  await until(() => served().length >= 3);
  expect(socket.messages.slice(-3)).toEqual(served());
  expect(served().map(({ payload }) => payload.data.gameEvents.version)).toEqual([1, 2, 3]);
  expect(await metric(server, 'cowbell_subscribers')).toBe(1);

  socket.terminate();
  await until(async () => (await metric(server, 'cowbell_subscribers')) === 0);
});
