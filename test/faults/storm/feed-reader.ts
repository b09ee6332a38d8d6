import { setTimeout } from 'node:timers/promises';
import type { Chance } from './chance.js';
import type { Crowd } from './crowd.js';
import type { Ledger } from './ledger.js';

const ENTRY = 'cursor position streamId version type hash';
const FOLLOW = `subscription ($after: String) { feed(scope: ALL, after: $after) { ${ENTRY} } }`;
const PAGE = `query ($after: String, $first: Int!) { feed(scope: ALL, after: $after, first: $first) { entries { ${ENTRY} } } }`;

/** Reads the whole feed until the crowd is dismissed, resuming on any node from the last entry that it was given. */
export async function readFeed(
  way: 'subscribing' | 'paging' | 'library',
  chance: Chance,
  crowd: Crowd,
  ledger: Ledger,
) {
  const read: Ledger['feeds'][number] = [];
  ledger.feeds.push(read);
  const variables = () => ({ after: read.at(-1)?.cursor });
  try {
    if (way === 'subscribing') await crowd.follow(chance, FOLLOW, variables, ({ feed }) => read.push(feed));
    else if (way === 'library')
      for await (const { cursor, position, streamId, version, type, hash } of crowd.libraryFeed(chance))
        read.push({ cursor, position, streamId, version, type, hash });
    else
      while (!crowd.isDismissed) {
        const { entries } = await crowd.ask(chance, PAGE, {
          ...variables(),
          first: chance.pick([7, 200, 1000]),
        });
        read.push(...entries);
        if (entries.length < 7) await setTimeout(100);
      }
  } catch (error) {
    if (!crowd.isDismissed) ledger.breach('feed', String(error));
  }
}
