import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database.js';
import type { DailyStanding } from '../../schema.generated.js';
import { rankIn } from './rank-buckets.js';
import type { DailyStandingRow } from './standings.entities.js';

export type StandingPlace = Pick<DailyStandingRow, 'sortKey' | 'playerId'>;

export interface RankedStanding extends Omit<DailyStanding, 'player'>, StandingPlace {
  /** Null for a player who has been deleted, and whose dailies are about to go. */
  readonly name: string | null;
}

export interface Top {
  readonly period: string;
  readonly first: number;
}

const FIELDS = `
  player_id AS "playerId", (SELECT name FROM players WHERE game_id = player_id), sort_key AS "sortKey",
  points, played, elapsed_ms AS "elapsedMs"`;

// The first rows may share their rank with rows of the page before. From the next rank on, the page can count by itself.
const pageSql = (rank: string): string => `
  WITH page AS MATERIALIZED (
    SELECT *, rank() OVER (ORDER BY sort_key) AS place FROM (
      SELECT * FROM daily_standings WHERE period = $1 AND (sort_key, player_id) > ($2, $3)
      ORDER BY sort_key, player_id LIMIT $4
    ) found
  )
  SELECT ${FIELDS}, CASE
    WHEN place = 1 THEN (SELECT ${rank} FROM (SELECT * FROM page WHERE place = 1 LIMIT 1) s)
    ELSE place + (SELECT ${rank} - place FROM (SELECT * FROM page WHERE place > 1 LIMIT 1) s)
  END::integer AS rank
  FROM page ORDER BY sort_key, player_id`;

const ofPlayerSql = (rank: string): string =>
  `SELECT ${FIELDS}, ${rank}::integer AS rank FROM daily_standings s WHERE player_id = $1 AND period = $2`;

const DIGESTS = `
  SELECT (
    SELECT md5(coalesce(string_agg(top::text, ''), '')) FROM (
      SELECT ${FIELDS} FROM daily_standings WHERE period = wanted ORDER BY sort_key, player_id LIMIT size
    ) top
  ) AS revision
  FROM unnest($1::text[], $2::integer[]) WITH ORDINALITY AS watched (wanted, size, n) ORDER BY n`;

const START: StandingPlace = { sortKey: '-1', playerId: '00000000-0000-0000-0000-000000000000' };

/** Reads the daily's tables as they are. Each read is one statement of SQL, so that its ranks are of one moment. */
@Injectable()
export class DailyStandingsReader {
  constructor(private readonly database: Database) {}

  page(period: string, after: StandingPlace | null, limit: number): Promise<RankedStanding[]> {
    const { sortKey, playerId } = after ?? START;
    return this.database.query(pageSql(rankIn(period)), [period, sortKey, playerId, limit]);
  }

  ofPlayer(period: string, playerId: string): Promise<RankedStanding[]> {
    return this.database.query(ofPlayerSql(rankIn(period)), [playerId, period]);
  }

  /** For each, a value that changes when its rows do. */
  digests(tops: readonly Top[]): Promise<{ revision: string }[]> {
    return this.database.query(DIGESTS, [tops.map(({ period }) => period), tops.map(({ first }) => first)]);
  }
}

/** Leaves out a deleted player. */
export function standingViews(standings: readonly RankedStanding[]): DailyStanding[] {
  return standings.flatMap(({ rank, playerId: id, name, points, played, elapsedMs }) =>
    name === null ? [] : { rank, player: { id, name }, points, played, elapsedMs },
  );
}
