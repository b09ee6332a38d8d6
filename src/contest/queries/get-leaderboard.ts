import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { COUNT, MILLISECONDS, pageOf, pageSize, readCursor, type Page } from '../../api/page.js';
import { STREAM_ID } from '../../event-sourcing/domain/stream-id.js';
import { readLeagueId } from '../../games/domain/league.js';
import { readName } from '../../games/domain/name.js';
import { Refusal } from '../../refusal.js';
import type { LeaderboardEntry, QueryLeaderboardArgs } from '../../schema.generated.js';
import {
  LeaderboardProjection,
  type LeaderboardPlace,
  type LeaderboardRow,
} from '../projections/leaderboard.projection.js';

export class GetLeaderboard extends Query<Page<LeaderboardEntry>> {
  constructor(readonly args: QueryLeaderboardArgs) {
    super();
  }
}

@QueryHandler(GetLeaderboard)
export class GetLeaderboardHandler implements IQueryHandler<GetLeaderboard> {
  constructor(private readonly leaderboard: LeaderboardProjection) {}

  async execute({ args }: GetLeaderboard): Promise<Page<LeaderboardEntry>> {
    const { league = null, since = null, playerName: typed = null } = args;
    const limit = pageSize(args.first) + 1;
    const board = { league: league && readLeagueId(league), since };
    const after = args.after ? placeAt(args.after) : null;
    const name = typed === null ? null : readName(typed);
    // Nobody has played under a name that would have been refused.
    const rows =
      name instanceof Refusal ? [] : await this.leaderboard.search({ after, ...board }, name, limit);

    // The cursor carries the rank, so that a deep page need not count all that comes before it.
    const entries: (LeaderboardRow & { rank: number })[] = [];
    for (const row of rows) {
      const before = entries.at(-1) ?? after;
      const step = name === null ? 1 : await this.leaderboard.countUpTo({ after: before, ...board }, row);
      entries.push({ rank: (before?.rank ?? 0) + step, ...row });
    }
    return pageOf(entries, args, ({ rank, attemptCount, elapsedMs, solvedAt, gameId, version }) => [
      rank,
      attemptCount,
      elapsedMs,
      solvedAt.getTime(),
      gameId,
      version,
    ]);
  }
}

function placeAt(cursor: string): LeaderboardPlace & { rank: number } {
  const shape = [COUNT, COUNT, MILLISECONDS, MILLISECONDS, STREAM_ID, COUNT];
  const [rank, attemptCount, elapsedMs, solvedAt, gameId = '', version] = readCursor(cursor, shape);
  return {
    rank: Number(rank),
    attemptCount: Number(attemptCount),
    elapsedMs: Number(elapsedMs),
    solvedAt: new Date(Number(solvedAt)),
    gameId,
    version: Number(version),
  };
}
