// Prints how long a player's moves take while one other address floods a node, whose heap is capped, with the
// dearest requests that the limits let through or have to parse.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { overHttp, type Client } from './client.js';
import { play, playerOn } from './player.js';
import { spread } from './rounds.js';
import { withSite } from './site.js';

const SECONDS = 8;
const SOCKETS = 10;
const OPEN_ON_EACH = 50;
const THINKING_MS = 30;
const EVERYTHING = '... on Contest { turns { attempts { id guess madeAt hint { correct misplaced } } } }';

type Query = (count: number) => string;
type Headers = Record<string, string>;

const times = (count: number, text: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');

await withSite(async (site) => {
  const { url } = await site.serve(await site.database(), {
    COWBELL_RATE_LIMIT: '',
    COWBELL_TRUST_PROXY: '1',
    NODE_OPTIONS: '--max-old-space-size=400',
  });
  const client = overHttp(url);
  const { id, lastMove } = await longestContest(client);
  const floods: Record<string, Query> = {
    'documents that are slow to validate': (count) =>
      `{ ${times(45, () => `statistics { ${times(30, (each) => `x${each}${count % 10}`)} }`)} }`,
    'the longest game, 4 times in a query': () =>
      `{ ${times(4, (each) => `a${each}: game(id: ${id}) { version }`)} }`,
    'the longest game, 45 times in a query': () =>
      `{ ${times(45, (each) => `a${each}: game(id: ${id}) { version }`)} }`,
    'its every event, with every snapshot': () => `{ events(gameId: ${id}) { game { ${EVERYTHING} } } }`,
    'the same as subscriptions': () =>
      `subscription { gameEvents(gameId: ${id}) { game { ${EVERYTHING} } } }`,
    'its last move, again': () => lastMove,
    'documents of 120 KB': () => `{ serverTime } #${'{},'.repeat(40_000)}`,
    'its review': () => `{ review(gameId: ${id}) { __typename } }`,
  };

  await moves(client);
  console.log(`no flood: ${await moves(client)}`);
  let addresses = 0;
  for (const [name, query] of Object.entries(floods)) {
    for (const flood of name.includes('subscriptions') ? [floodSockets] : [floodSockets, floodHttp]) {
      const ends: Record<string, number> = {};
      const stop = await flood(url, { 'x-forwarded-for': `192.0.2.${++addresses}` }, query, (reply) => {
        const end = /"code":"(\w+)"/.exec(reply)?.[1] ?? 'answers';
        ends[end] = (ends[end] ?? 0) + 1;
      });
      const measured = `${await moves(client)}; ${await memoryOf(url)}; the flood got ${JSON.stringify(ends)}`;
      stop();
      console.log(`${name}, ${flood.name}: ${measured}`);
      // What it had sent is still being worked off.
      await moves(client);
    }
  }
});

async function moves(client: Client): Promise<string> {
  const taken: number[] = [];
  for (const end = performance.now() + SECONDS * 1000; performance.now() < end;) {
    await play(playerOn(client), async (move) => {
      await setTimeout(THINKING_MS);
      const sent = performance.now();
      return move().finally(() => taken.push(performance.now() - sent));
    });
  }
  return spread(taken);
}

/** Keeps operations open from one address, asking again at once whatever the reply. Gives the way to stop. */
async function floodSockets(
  url: string,
  headers: Headers,
  query: Query,
  heard: (reply: string) => void,
): Promise<() => void> {
  let count = 0;
  const open = async (): Promise<WebSocket> => {
    const socket = new WebSocket(url, 'graphql-transport-ws', { headers });
    const ask = (): void =>
      socket.send(JSON.stringify({ type: 'subscribe', id: `${++count}`, payload: { query: query(count) } }));
    await once(socket, 'open');
    socket.send('{"type":"connection_init"}');
    await once(socket, 'message');
    socket.on('message', (data: Buffer) => {
      const start = data.toString('utf8', 0, 500);
      if (start.includes('"type":"next"')) return;
      heard(start);
      ask();
    });
    for (let each = 0; each < OPEN_ON_EACH; each++) ask();
    return socket;
  };
  const sockets = await Promise.all(Array.from({ length: SOCKETS }, open));
  return () => sockets.forEach((socket) => socket.terminate());
}

function floodHttp(url: string, headers: Headers, query: Query, heard: (reply: string) => void): () => void {
  const agent = new Agent({ keepAlive: true });
  let [count, stopped] = [0, false];
  const ask = (): void => {
    if (stopped) return;
    request(url, { method: 'POST', agent, headers: { ...headers, 'content-type': 'application/json' } })
      .on('response', (reply) => reply.once('data', (data: Buffer) => heard(data.toString('utf8', 0, 500))))
      .on('error', () => undefined)
      .on('close', ask)
      .end(JSON.stringify({ query: query(++count) }));
  };
  for (let each = 0; each < SOCKETS * OPEN_ON_EACH; each++) ask();
  return () => {
    stopped = true;
    agent.destroy();
  };
}

async function memoryOf(url: string): Promise<string> {
  const metrics = await (await fetch(new URL('/metrics', url))).text();
  return `${(Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6).toFixed(0)} MB`;
}

async function longestContest(client: Client): Promise<{ id: string; lastMove: string }> {
  const { registerPlayers } = await client.ask<{
    registerPlayers: { hostToken: string; contest: { gameId: string } };
  }>(
    `mutation { registerPlayers(input: {
      names: ["A", "B", "C", "D", "E"], secrets: [${times(5, () => '"5314"')}], rules: { maxAttempts: 30 }
    }) { hostToken contest { gameId } } }`,
    {},
  );
  const id = JSON.stringify(registerPlayers.contest.gameId);
  let lastMove = '';
  for (let seat = 1; seat <= 5; seat++) {
    const input = `gameId: ${id}, token: "${registerPlayers.hostToken}", seat: ${seat}`;
    await client.ask(`mutation { startTurn(input: { ${input} }) { turn { seat } } }`, {});
    for (let attempt = 1; attempt <= 30; attempt++) {
      lastMove = `mutation { submitGuess(input: { ${input}, guess: "1234", commandId: "${seat} ${attempt}" }) { message } }`;
      await client.ask(lastMove, {});
    }
  }
  return { id, lastMove };
}
