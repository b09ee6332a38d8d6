// Prints how long a player's moves take while one other address floods a node, whose heap is capped, with the
// costliest requests. Give some words to run only the floods that have them in their names.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { overHttp, type Client, type Headers } from '../client.js';
import { newPlayer, play, playerOn } from '../player.js';
import { spread } from '../rounds.js';
import { withSite } from '../site.js';
import { floodsOn, type Query } from './floods.js';

const SECONDS = 8;
const SOCKETS = 10;
const OPEN_ON_EACH = 50;
const THINKING_MS = 30;

await withSite(async (site) => {
  const database = await site.database();
  const unlimited = await site.serve(database);
  const player = await newPlayer(unlimited.url);
  const floods = await floodsOn(unlimited.url, player);
  await unlimited.program.stop();
  const { url } = await site.serve(database, {
    COWBELL_RATE_LIMIT: '',
    COWBELL_TRUST_PROXY: '1',
    NODE_OPTIONS: '--max-old-space-size=400',
  });
  const client = overHttp(url);

  await moves(client);
  console.log(`no flood: ${await moves(client)}`);
  let addresses = 0;
  for (const [name, query] of Object.entries(floods)) {
    if (!name.includes(process.argv.slice(2).join(' '))) continue;
    for (const flood of name.includes('subscriptions') ? [floodSockets] : [floodSockets, floodHttp]) {
      const ends: Record<string, number> = {};
      const headers = { ...player, 'x-forwarded-for': `192.0.2.${++addresses}` };
      const stop = await flood(url, headers, query, (reply) => {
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
    socket.send(JSON.stringify({ type: 'connection_init', payload: headers }));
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
