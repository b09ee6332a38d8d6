// Prints how soon a move on one node reaches a subscriber on another, and what a command costs Postgres.
import { setTimeout } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { overHttp } from './client.js';
import { PLAYERS, underLoad } from './crowd.js';
import { begin, guess, GUESSES } from './player.js';
import { postgresCpuMs } from './postgres-cpu.js';
import { spread } from './rounds.js';
import { withSite, type Database, type Site } from './site.js';

const COMMANDS_A_GAME = 2 + GUESSES.length;
const SECONDS = 20;
const FEED = 'subscription ($gameId: ID!) { gameEvents(gameId: $gameId, afterVersion: 1) { version } }';

await withSite(async (site) => {
  const database = await site.database();
  const urls = [(await site.serve(database)).url, (await site.serve(database)).url] as const;
  await underLoad(urls, 0, () => setTimeout(5000));
  console.log(`Delivery on the other node, from sending the move:`);
  console.log(`  alone: ${await deliveries(...urls)}`);
  await underLoad(urls, 250, async () =>
    console.log(`  beside ${PLAYERS} players at 4 moves a second: ${await deliveries(...urls)}`),
  );
  await underLoad(urls, 0, async () =>
    console.log(`  beside ${PLAYERS} players flat out: ${await deliveries(...urls)}`),
  );
  await costs(site, database, urls);
});

async function deliveries(moversUrl: string, othersUrl: string): Promise<string> {
  const mover = overHttp(moversUrl);
  const socket = createClient({
    url: othersUrl.replace('http', 'ws'),
    webSocketImpl: WebSocket,
    lazy: false,
  });
  const times: number[] = [];
  for (const end = performance.now() + SECONDS * 1000; performance.now() < end;) {
    const seat = await begin(mover);
    const feed = socket.iterate({ query: FEED, variables: { gameId: seat.gameId } });
    await feed.next();
    for (const number of GUESSES) {
      const sent = performance.now();
      const [{ turn }] = await Promise.all([
        guess(mover, seat, number),
        feed.next().then(() => times.push(performance.now() - sent)),
      ]);
      if (turn.status !== 'PLAYING') break;
    }
    await feed.return?.();
  }
  await socket.dispose();
  return `${spread(times)} (${times.length} moves)`;
}

async function costs(site: Site, database: Database, urls: readonly string[]): Promise<void> {
  const read = async (): Promise<number[]> => [
    await database.number(`SELECT count(*) FROM events`),
    postgresCpuMs(site),
    await database.number(`SELECT pg_current_wal_lsn() - '0/0'`),
    await database.number('SELECT pg_database_size(current_database())'),
    await database.number('SELECT txid_current()'),
    performance.now(),
  ];
  const before = await read();
  await underLoad(urls, 0, () => setTimeout(SECONDS * 1000));
  // Each of these commands makes one event, but for the rare guess that is right.
  const [commands = 0, cpu = 0, wal = 0, disk = 0, commits = 0, ms = 0] = (await read()).map(
    (now, index) => now - (before[index] ?? 0),
  );
  console.log(`Postgres, under ${((commands / ms) * 1000).toFixed(0)} commands a second:
  CPU for a command: ${(cpu / commands).toFixed(2)} ms
  commands in a commit: ${(commands / commits).toFixed(1)}
  WAL for a command: ${(wal / commands / 1000).toFixed(1)} KB
  disk for a game of ${COMMANDS_A_GAME} commands: ${((disk / commands / 1000) * COMMANDS_A_GAME).toFixed(1)} KB`);
}
