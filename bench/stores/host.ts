// Runs one event store and its load in a process of their own. HTTP only starts each round, and brings back its result.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Crowd } from '../crowd.js';
import { timed } from '../rounds.js';
import type { Store } from './store.js';

const SECONDS = 2;

const [module = '', databaseUrl = ''] = process.argv.slice(2);
const store = (await import(module)) as Store;
let crowd: Crowd | undefined;

async function play(): Promise<{ rate: number; guesses: number }> {
  const playing = (crowd ??= await Crowd.of(await store.players(databaseUrl)));
  const before = playing.commands;
  const ms = await timed(() => playing.rate(SECONDS));
  return { rate: ((playing.commands - before) / ms) * 1000, guesses: playing.acknowledged };
}

async function catchUp(): Promise<{ ms: number }> {
  const projection = await store.projection(databaseUrl);
  const ms = await timed(() => projection.catchUp());
  await projection.close();
  return { ms };
}

const server = createServer((request, response) => {
  void (request.url === '/play' ? play() : catchUp()).then((result) => response.end(JSON.stringify(result)));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
// Emmett handles this signal, and then does not exit.
process.on('SIGTERM', () => process.exit());
