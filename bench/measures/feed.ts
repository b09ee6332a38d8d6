import { setTimeout } from 'node:timers/promises';
import { greeted, overHttp } from '../client.js';
import { Crowd, PLAYERS, underLoad } from '../crowd.js';
import { compare, type Figure } from '../figure.js';
import { playerOn } from '../player.js';
import { alternate, median, spread } from '../rounds.js';
import type { Site } from '../site.js';

const ROUNDS = 9;
const SECONDS = 2;
const ENTRY = 'cursor position streamId streamType version type occurredAt data previousHash hash';
const FEW_FIELDS = 'position streamId type data';

interface Page {
  readonly entries: readonly { readonly position: number }[];
  readonly endCursor: string;
  readonly hasNextPage: boolean;
}

export async function feed(site: Site): Promise<Figure[]> {
  const database = await site.database();
  const [{ url }, other] = [await site.serve(database), await site.serve(database)];
  const deliveries: Figure[] = [];
  await underLoad([url], 250, async () => {
    await setTimeout(3 * SECONDS * 1000);
    deliveries.push(
      await delivery('Delivery on the feed', url),
      await delivery('The same on another node', other.url),
    );
  });
  await other.program.stop();

  const crowd = await Crowd.of(() => playerOn(overHttp(url)));
  await crowd.rate(5 * SECONDS);
  const stored = (): Promise<number> => database.number('SELECT count(*) FROM events');
  const { written, read, readFew } = await alternate(ROUNDS, {
    written: async () => {
      const [before, start] = [await stored(), performance.now()];
      await crowd.rate(SECONDS);
      const ms = performance.now() - start;
      return (((await stored()) - before) / ms) * 1000;
    },
    read: () => catchUp(url, ENTRY, stored),
    readFew: () => catchUp(url, FEW_FIELDS, stored),
  });
  crowd.close();
  return [
    ...deliveries,
    compare('Catching up on the feed, against writing', [read, written], 'events a second'),
    compare('The same with four fields of the ten', [readFew, written], 'events a second'),
  ];
}

/** An event's time is from before its commit, and the database runs on this machine's clock. */
async function delivery(name: string, url: string): Promise<Figure> {
  const client = overHttp(url);
  const { feed: page } = await client.ask<{ feed: { headCursor: string } }>(
    '{ feed(first: 1) { headCursor } }',
  );
  client.close();
  const socket = await greeted(url);
  const query = `subscription { feed(after: "${page.headCursor}") { ${ENTRY} } }`;
  let times: number[] = [];
  socket.on('message', (text: Buffer) => {
    const { payload } = JSON.parse(text.toString()) as {
      payload: { data: { feed: { occurredAt: string } } };
    };
    times.push(Date.now() - Date.parse(payload.data.feed.occurredAt));
  });
  socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }));
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) {
    await setTimeout(SECONDS * 1000);
    rounds.push(times);
    times = [];
  }
  socket.close();
  const measured = `${spread(rounds.flat())}, beside ${PLAYERS} players at 4 moves a second`;
  return { name, measured, rounds: rounds.map(median), unit: ' ms' };
}

/** Entries a second, for one reader who pages through the whole feed. */
async function catchUp(url: string, fields: string, stored: () => Promise<number>): Promise<number> {
  const query = `query ($after: String) { feed(after: $after, first: 1000) { entries { ${fields} } endCursor hasNextPage } }`;
  const client = overHttp(url);
  const start = performance.now();
  let count = 0;
  for (let page: Page | undefined; page?.hasNextPage ?? true;) {
    ({ feed: page } = await client.ask<{ feed: Page }>(query, { after: page?.endCursor }));
    for (const { position } of page.entries)
      if (position !== ++count) throw new Error(`The feed skipped ${count}.`);
  }
  const rate = (count / (performance.now() - start)) * 1000;
  client.close();
  if (count !== (await stored())) throw new Error('The feed does not have every event.');
  return rate;
}
