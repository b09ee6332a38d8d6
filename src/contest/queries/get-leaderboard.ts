import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Between, type Repository, type SelectQueryBuilder } from 'typeorm';
import { COUNT, MILLISECONDS, pageOf, pageSize, readCursor, type Page } from '../../api/page.js';
import { InjectRepository } from '../../database/repositories.js';
import { STREAM_ID } from '../../event-sourcing/domain/stream-id.js';
import { coveredBy, isShown } from '../../event-sourcing/hidden-streams.js';
import { readLeagueId } from '../../games/domain/league.js';
import { readName } from '../../games/domain/name.js';
import { nameKey } from '../../games/projections/game-players.projection.js';
import { Refusal } from '../../refusal.js';
import type { LeaderboardEntry, QueryLeaderboardArgs } from '../../schema.generated.js';
import { LeaderboardRow, PLACE } from '../projections/leaderboard.projection.js';

type Place = Pick<LeaderboardRow, 'attemptCount' | 'elapsedMs' | 'solvedAt' | 'gameId' | 'version'>;

// The results have the index by name that the leaderboard lacks.
const OF_NAME =
  "(game_id, seat) IN (SELECT game_id, seat FROM results WHERE name_key = :key AND kind = 'CONTEST' AND won)";
// A count can cover the whole table, so it does not look each row up.
const NOT_HIDDEN = `NOT EXISTS (SELECT FROM ${coveredBy('hidden')} covered WHERE covered.game_id = "row".game_id)`;

export class GetLeaderboard extends Query<Page<LeaderboardEntry>> {
  constructor(readonly args: QueryLeaderboardArgs) {
    super();
  }
}

@QueryHandler(GetLeaderboard)
export class GetLeaderboardHandler implements IQueryHandler<GetLeaderboard> {
  constructor(@InjectRepository(LeaderboardRow) private readonly leaderboard: Repository<LeaderboardRow>) {}

  async execute({ args }: GetLeaderboard): Promise<Page<LeaderboardEntry>> {
    const { playerName: typed = null } = args;
    const limit = pageSize(args.first) + 1;
    const after = args.after ? placeAt(args.after) : null;
    const name = typed === null ? null : readName(typed);
    const search = this.rowsAfter(args, after).andWhere(isShown('"row".game_id')).orderBy(PLACE).limit(limit);
    if (typeof name === 'string') search.andWhere(OF_NAME, { key: nameKey(name) });
    // Nobody has played under a name that would have been refused.
    const rows = name instanceof Refusal ? [] : await search.getMany();

    // The cursor carries the rank, so that a deep page need not count all that comes before it.
    const entries: (LeaderboardRow & { rank: number })[] = [];
    for (const row of rows) {
      const before = entries.at(-1) ?? after;
      const step = name === null ? 1 : await this.countUpTo(args, before, row);
      entries.push(Object.assign(row, { rank: (before?.rank ?? 0) + step }));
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

  private rowsAfter(
    { league, since }: QueryLeaderboardArgs,
    after: Place | null,
  ): SelectQueryBuilder<LeaderboardRow> {
    const rows = this.leaderboard.createQueryBuilder('row');
    if (typeof league === 'string') rows.andWhere({ league: readLeagueId(league) });
    if (since) rows.andWhere('solved_at >= :since', { since });
    return after ? rows.andWhere(...comparedWith('>', 'after', after)) : rows;
  }

  /** How many rows there are after one place and up to another. */
  private async countUpTo(args: QueryLeaderboardArgs, after: Place | null, last: Place): Promise<number> {
    const rows = this.rowsAfter(args, after)
      .andWhere(NOT_HIDDEN)
      .andWhere(...comparedWith('<=', 'last', last));
    // This follows from the others. Without it, Postgres reads on to the end of that number of attempts.
    if (after?.attemptCount === last.attemptCount)
      rows.andWhere({ attemptCount: last.attemptCount, elapsedMs: Between(after.elapsedMs, last.elapsedMs) });
    return (await rows.select('count(*)::integer', 'count').getRawOne<{ count: number }>())?.count ?? 0;
  }
}

function comparedWith(
  operator: string,
  name: string,
  { attemptCount, elapsedMs, solvedAt, gameId, version }: Place,
): [string, object] {
  const condition = `(${PLACE}) ${operator} (CAST(:${name}Count AS integer), :...${name})`;
  return [condition, { [`${name}Count`]: attemptCount, [name]: [elapsedMs, solvedAt, gameId, version] }];
}

function placeAt(cursor: string): Place & { rank: number } {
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
