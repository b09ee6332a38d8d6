import { greeted, overHttp } from '../client.js';
import { rounded, type Figure } from '../figure.js';
import { begin } from '../player.js';
import { median } from '../rounds.js';
import type { Site } from '../site.js';
import { SocketGroup } from '../socket-group.js';
import { warmUp } from './alone.js';

const SUBSCRIPTIONS = 10_000;
const GAMES = 1000;
const ROUNDS = 3;

export async function idle(site: Site): Promise<Figure[]> {
  const database = await site.database();
  const [resident, heap]: [number[], number[]] = [[], []];
  // A process keeps memory that it has once had, so each round takes a new one.
  for (let round = 0; round < ROUNDS; round++) {
    const { url, program } = await site.serve(database);
    await warmUp(url);
    const client = overHttp(url);
    const gameIds: string[] = [];
    while (gameIds.length < GAMES) gameIds.push((await begin(client)).gameId);

    const before = await program.memory();
    const subscribers = await SocketGroup.of(SUBSCRIPTIONS, () => greeted(url));
    await subscribers.follow(gameIds);
    const after = await program.memory();
    resident.push((after.resident - before.resident) / SUBSCRIPTIONS / 1000);
    heap.push((after.heap - before.heap) / SUBSCRIPTIONS / 1000);
    subscribers.close();
    await program.stop();
  }
  return [
    {
      name: 'RAM for each of 10,000 idle subscriptions',
      measured: `${rounded(median(heap))} KB of it is heap`,
      rounds: resident,
      unit: ' KB',
    },
  ];
}
