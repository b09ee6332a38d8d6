import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { pageSize } from '../api/page.js';
import { Database } from '../database/database.js';
import { CommitNotifier } from '../event-sourcing/commit-notifier.js';
import { isShown } from '../event-sourcing/hidden-streams.js';
import { LiveQuery } from '../event-sourcing/subscriptions/live-query.js';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { readLeagueId } from '../games/domain/league.js';
import type { LeaderboardEntry } from '../schema.generated.js';
import { PLACE } from './projections/leaderboard.projection.js';
import { GetLeaderboard } from './queries/get-leaderboard.js';

interface Top {
  readonly league: string | null;
  readonly first: number;
}

const PAUSE_MS = 200;
const SHOWN = isShown('leaderboard.game_id');
const DIGESTS = `
  SELECT (
    SELECT md5(coalesce(string_agg(top::text, ''), '')) FROM (
      (SELECT * FROM leaderboard WHERE league = board AND ${SHOWN} ORDER BY ${PLACE} LIMIT size)
      UNION ALL
      (SELECT * FROM leaderboard WHERE board IS NULL AND ${SHOWN} ORDER BY ${PLACE} LIMIT size)
    ) AS top
  ) AS revision
  FROM unnest($1::text[], $2::integer[]) WITH ORDINALITY AS watched (board, size, n) ORDER BY n`;

/** The tops of the watched leaderboards. */
@Injectable()
export class LeaderboardSubscriptions extends LiveQuery<Top, readonly LeaderboardEntry[]> {
  constructor(
    private readonly queries: QueryBus,
    private readonly database: Database,
    notifier: CommitNotifier,
  ) {
    super('the leaderboard', PAUSE_MS);
    notifier.onCommit(() => this.check());
  }

  top(typedLeague: string | null, first: number): SubscriptionIterator<readonly LeaderboardEntry[]> {
    return this.follow({ league: typedLeague && readLeagueId(typedLeague), first: pageSize(first) });
  }

  protected revisions(tops: readonly Top[]): Promise<{ revision: string }[]> {
    return this.database.query(DIGESTS, [tops.map(({ league }) => league), tops.map(({ first }) => first)]);
  }

  protected async read(top: Top): Promise<readonly LeaderboardEntry[]> {
    return (await this.queries.execute(new GetLeaderboard(top))).nodes;
  }
}
