import type { SelectQueryBuilder } from 'typeorm';
import { MILLISECONDS, pageOf, pageSize, readCursor, type Page } from '../api/page.js';
import { STREAM_ID } from '../event-sourcing/domain/stream-id.js';
import type { Game } from './domain/game.js';
import type { GameRepository } from './game-repository.js';

/** A page of the games that `search` finds, newest first. It has the alias `listed` for the table whose index gives that order. */
export async function pageOfGames<Row extends { gameId: string; createdAt: Date }>(
  repository: GameRepository,
  args: { readonly first: number; readonly after?: string | null },
  search: SelectQueryBuilder<Row>,
): Promise<Page<Game>> {
  const wanted = pageSize(args.first) + 1;
  search.select('listed.gameId', 'id').orderBy({ 'listed.createdAt': 'DESC', 'listed.gameId': 'DESC' });
  if (args.after) {
    const [createdAt, id] = readCursor(args.after, [MILLISECONDS, STREAM_ID]);
    search.andWhere('(listed.createdAt, listed.gameId) < (:at, :id)', {
      at: new Date(Number(createdAt)),
      id,
    });
  }
  // It looks further for as long as games that cannot be read leave the page short.
  for (let limit = wanted; ; limit *= 2) {
    const found = await search.limit(limit).getRawMany<{ id: string }>();
    const games = await repository.many(found.map(({ id }) => id));
    if (games.length >= wanted || found.length < limit)
      return pageOf(games, args, ({ createdAt, streamId }) => [createdAt, streamId]);
  }
}
