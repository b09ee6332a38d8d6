import type { AdminApi } from '../admin/admin.service.js';
import { LOWEST_ID } from '../admin/pages.js';
import type { FinishedFilter } from '../games/finished-games.js';

/** The ids of the finished games, ascending. */
export async function* finishedGames(admin: AdminApi, filter: FinishedFilter): AsyncGenerator<string> {
  for (let from: string | null = LOWEST_ID; from !== null;) {
    const { streamIds, next } = await admin.finishedGamesFrom(from, filter);
    yield* streamIds;
    from = next;
  }
}

export async function* inGroupsOf<Item>(
  size: number,
  items: AsyncIterable<Item> | Iterable<Item>,
): AsyncGenerator<Item[]> {
  const group: Item[] = [];
  for await (const item of items) if (group.push(item) === size) yield group.splice(0);
  if (group.length > 0) yield group;
}
