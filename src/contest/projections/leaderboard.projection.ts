import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { Database, onlyRow } from '../../database/database.js';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { isKind } from '../../games/domain/game.js';
import { nameKey } from '../../games/projections/game-players.projection.js';
import { contestDecider } from '../domain/decider.js';
import { turnAt } from '../domain/state.js';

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

/** The part of one leaderboard that comes after a place in it. */
export interface LeaderboardRange {
  readonly league: string | null;
  readonly since: Date | null;
  readonly after: LeaderboardPlace | null;
}

export const PLACE = 'attempt_count, elapsed_ms, solved_at, game_id, version';

// Planned afresh each time, so a condition whose value is null costs nothing.
const IN_RANGE = `($1::text IS NULL OR league = $1)
    AND ($2::timestamptz IS NULL OR solved_at >= $2)
    AND ($3::integer IS NULL OR (${PLACE}) > ($3, $4::float8, $5::timestamptz, $6::uuid, $7::integer))`;

const search = (ofName: string): string => `
  SELECT game_id AS "gameId", version, seat, league, player_name AS "playerName",
         attempt_count AS "attemptCount", elapsed_ms AS "elapsedMs", solved_at AS "solvedAt"
  FROM leaderboard
  WHERE ${IN_RANGE} AND ${ofName}
  ORDER BY ${PLACE}
  LIMIT $8`;
const SEARCH_ALL = search('$9::text IS NULL');
// The results have the index by name that this table lacks.
const SEARCH_NAME = search(
  "(game_id, seat) IN (SELECT game_id, seat FROM results WHERE name_key = $9 AND kind = 'CONTEST' AND won)",
);

// The last condition follows from the others. Without it, Postgres reads on to the end of that number of attempts.
const COUNT_UP_TO = `
  SELECT count(*)::integer FROM leaderboard
  WHERE ${IN_RANGE}
    AND (${PLACE}) <= ($8::integer, $9::float8, $10::timestamptz, $11::uuid, $12::integer)
    AND ($3 IS DISTINCT FROM $8 OR attempt_count = $8 AND elapsed_ms BETWEEN $4 AND $9)`;

/** The solved turns of ranked contests. */
@InlineProjection(LeaderboardRow)
export class LeaderboardProjection implements Projection<LeaderboardRow> {
  constructor(private readonly database: Database) {}

  rows(game: Stream): LeaderboardRow[] {
    if (!isKind(game, contestDecider) || game.event.type !== 'TurnEnded') return [];
    const { streamId: gameId, version, state, updatedAt } = game;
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

  /** The first rows of a range: everyone's, or one name's. */
  search(
    range: LeaderboardRange,
    playerName: string | null,
    limit: number,
  ): Promise<Readonly<LeaderboardRow>[]> {
    const name = playerName === null ? null : nameKey(playerName);
    return this.database.query(name ? SEARCH_NAME : SEARCH_ALL, [...valuesOf(range), limit, name]);
  }

  /** How many rows a range has up to this place, itself included. */
  async countUpTo(range: LeaderboardRange, last: LeaderboardPlace): Promise<number> {
    const values = [...valuesOf(range), ...partsOf(last)];
    return onlyRow(await this.database.query<{ count: number }>(COUNT_UP_TO, values)).count;
  }
}

function valuesOf({ league, since, after }: LeaderboardRange): unknown[] {
  return [league, since, ...partsOf(after)];
}

function partsOf(place: LeaderboardPlace | null): unknown[] {
  return [place?.attemptCount, place?.elapsedMs, place?.solvedAt, place?.gameId, place?.version];
}
