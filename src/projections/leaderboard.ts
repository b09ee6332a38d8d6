import { Injectable } from '@nestjs/common';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { contestDecider } from '../rules/contest/decider.js';
import { turnAt } from '../rules/contest/state.js';
import { isKind, type Game } from '../rules/game.js';
import { Database } from '../store/database.js';
import type { Projection } from '../store/projection.js';

@Entity('leaderboard')
@Index('leaderboard_order', ['attemptCount', 'elapsedMs', 'solvedAt', 'gameId', 'version'])
@Index('leaderboard_league_order', ['league', 'attemptCount', 'elapsedMs', 'solvedAt', 'gameId', 'version'], {
  where: 'league IS NOT NULL',
})
@Index('leaderboard_solved_at', ['solvedAt'])
export class LeaderboardRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'leaderboard_pkey' })
  gameId!: string;
  /** The version that ended the turn, which says who was first within one millisecond. */
  @PrimaryColumn('integer', { primaryKeyConstraintName: 'leaderboard_pkey' })
  version!: number;
  @Column('smallint')
  seat!: number;
  @Column('text', { nullable: true })
  league!: string | null;
  @Column('text', { name: 'player_name' })
  playerName!: string;
  @Column('smallint', { name: 'attempt_count' })
  attemptCount!: number;
  @Column('double precision', { name: 'elapsed_ms' })
  elapsedMs!: number;
  @Column('timestamptz', { name: 'solved_at' })
  solvedAt!: Date;
}

export type LeaderboardPlace = Pick<
  LeaderboardRow,
  'attemptCount' | 'elapsedMs' | 'solvedAt' | 'gameId' | 'version'
>;

export interface LeaderboardSearch {
  readonly league: string | null;
  readonly since: Date | null;
  readonly after: LeaderboardPlace | null;
  readonly limit: number;
}

// Planned afresh each time, so a condition whose value is null costs nothing.
const SEARCH = `
  SELECT game_id AS "gameId", version, seat, league, player_name AS "playerName",
         attempt_count AS "attemptCount", elapsed_ms AS "elapsedMs", solved_at AS "solvedAt"
  FROM leaderboard
  WHERE ($1::text IS NULL OR league = $1)
    AND ($2::timestamptz IS NULL OR solved_at >= $2)
    AND ($3::integer IS NULL
         OR (attempt_count, elapsed_ms, solved_at, game_id, version) > ($3, $4::float8, $5::timestamptz, $6::uuid, $7::integer))
  ORDER BY attempt_count, elapsed_ms, solved_at, game_id, version
  LIMIT $8`;

/** The solved turns of ranked contests. */
@Injectable()
export class LeaderboardProjection implements Projection<LeaderboardRow> {
  readonly entity: typeof LeaderboardRow = LeaderboardRow;

  constructor(private readonly database: Database) {}

  rows(game: Game): LeaderboardRow[] {
    if (!isKind(game, contestDecider) || game.event.type !== 'TurnEnded') return [];
    const { gameId, version, state, updatedAt } = game;
    const { seat, playerName, status, attempts, elapsedMs } = turnAt(state, game.event.data.seat);
    if (!state.ranked || status !== 'SOLVED' || elapsedMs === null) return [];
    const solvedAt = new Date(updatedAt);
    return [
      {
        gameId,
        version,
        seat,
        league: state.league,
        playerName,
        attemptCount: attempts.length,
        elapsedMs,
        solvedAt,
      },
    ];
  }

  search({ league, since, after, limit }: LeaderboardSearch): Promise<Readonly<LeaderboardRow>[]> {
    const place = [after?.attemptCount, after?.elapsedMs, after?.solvedAt, after?.gameId, after?.version];
    return this.database.query(SEARCH, [league, since, ...place, limit]);
  }
}
