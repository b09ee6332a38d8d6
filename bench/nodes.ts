// Prints how soon a move on one node reaches a subscriber on another, and what a command costs Postgres.
import { setTimeout } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { Api } from '../src/cli/api.js';
import { begin, COMMANDS_A_GAME, play } from './player.js';
import { withSite, type Site } from './site.js';
import { spread } from './spread.js';

const PLAYERS = 64;
const SECONDS = 20;
const FEED = 'subscription ($gameId: ID!) { gameEvents(gameId: $gameId, afterVersion: 1) { version } }';

await withSite(async (site) => {
  const apis = (await Promise.all([site.serve(), site.serve()])).map((url) => new Api(url)) as [Api, Api];
  await underLoad(apis, 0, () => setTimeout(5000));
  console.log(`Delivery on the other node, from sending the move:`);
  console.log(`  alone: ${await deliveries(...apis)}`);
  await underLoad(apis, 250, async () =>
    console.log(`  beside ${PLAYERS} players at 4 moves a second: ${await deliveries(...apis)}`),
  );
  await underLoad(apis, 0, async () =>
    console.log(`  beside ${PLAYERS} players flat out: ${await deliveries(...apis)}`),
  );
  await costs(site, apis);
});

async function deliveries(mover: Api, other: Api): Promise<string> {
  const socket = createClient({
    url: other.url.replace('http', 'ws'),
    webSocketImpl: WebSocket,
    lazy: false,
  });
  const times: number[] = [];
  for (const end = performance.now() + SECONDS * 1000; performance.now() < end;) {
    const player = await begin(mover);
    const feed = socket.iterate({ query: FEED, variables: { gameId: player.gameId } });
    await feed.next();
    await play(mover, player, async (move) => {
      const sent = performance.now();
      const [status] = await Promise.all([
        move(),
        feed.next().then(() => times.push(performance.now() - sent)),
      ]);
      return status;
    });
    await feed.return?.();
  }
  await socket.dispose();
  return `${spread(times)} (${times.length} moves)`;
}

async function costs(site: Site, apis: readonly Api[]): Promise<void> {
  const read = async (): Promise<number[]> => [
    await site.number(`SELECT count(*) FROM events`),
    site.postgresCpuMs(),
    await site.number(`SELECT pg_current_wal_lsn() - '0/0'`),
    await site.number('SELECT pg_database_size(current_database())'),
    await site.number('SELECT txid_current()'),
    performance.now(),
  ];
  const before = await read();
  await underLoad(apis, 0, () => setTimeout(SECONDS * 1000));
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

async function underLoad(
  apis: readonly Api[],
  thinkingMs: number,
  work: () => Promise<unknown>,
): Promise<void> {
  let busy = true;
  const players = apis.flatMap((api) =>
    Array.from({ length: PLAYERS / apis.length }, async () => {
      while (busy) {
        await play(api, await begin(api), async (move) => {
          if (thinkingMs > 0) await setTimeout(2 * thinkingMs * Math.random());
          return move();
        });
      }
    }),
  );
  await Promise.all([work().finally(() => (busy = false)), ...players]);
}
