import { MILLISECONDS, pageOf, pageSize, readCursor, type Page } from '../api/page.js';
import { STREAM_ID } from '../event-sourcing/domain/stream-id.js';
import type { Game } from './domain/game.js';
import type { GameRepository } from './game-repository.js';
import type { GamePlace } from './projections/game-list.projection.js';

/** A page of a list of games, newest first. `search` gives their ids. */
export async function pageOfGames(
  repository: GameRepository,
  args: { readonly first: number; readonly after?: string | null },
  search: (after: GamePlace | null, limit: number) => Promise<string[]>,
): Promise<Page<Game>> {
  const wanted = pageSize(args.first) + 1;
  const after = args.after ? placeAt(args.after) : null;
  // It looks further for as long as games that cannot be read leave the page short.
  for (let limit = wanted; ; limit *= 2) {
    const gameIds = await search(after, limit);
    const games = await repository.many(gameIds);
    if (games.length >= wanted || gameIds.length < limit)
      return pageOf(games, args, ({ createdAt, streamId }) => [createdAt, streamId]);
  }
}

function placeAt(cursor: string): GamePlace {
  const [createdAt, gameId = ''] = readCursor(cursor, [MILLISECONDS, STREAM_ID]);
  return { createdAt: new Date(Number(createdAt)), gameId };
}
