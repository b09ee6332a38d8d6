import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** An ended daily. An erasure says only which game has gone, and this says what that took from whom. */
@Entity('daily_results')
@Index('daily_results_by_player', ['playerId', 'date'])
export class DailyResultRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'daily_results_pkey' })
  gameId!: string;

  @Column('uuid', { name: 'player_id' })
  playerId!: string;

  /** With its game, as `tableKey` writes it. So is each period below. */
  @Column('text')
  date!: string;

  @Column('integer')
  points!: number;

  @Column('double precision', { name: 'elapsed_ms' })
  elapsedMs!: number;
}

/** A player's totals for a date or a month. It has no name, so renaming a player changes no row. */
@Entity('daily_standings')
@Index('daily_standings_order', ['period', 'sortKey', 'playerId'])
export class DailyStandingRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'daily_standings_pkey' })
  playerId!: string;

  @PrimaryColumn('text', { primaryKeyConstraintName: 'daily_standings_pkey' })
  period!: string;

  @Column('integer')
  points!: number;

  @Column('smallint')
  played!: number;

  @Column('double precision', { name: 'elapsed_ms' })
  elapsedMs!: number;

  /** This and the two buckets are explained in `rank-buckets.ts`. */
  @Column('bigint', { name: 'sort_key' })
  sortKey!: string;

  @Column('bigint', { name: 'wide_bucket' })
  wideBucket!: string;

  @Column('bigint', { name: 'narrow_bucket' })
  narrowBucket!: string;
}

/** How many of a period's standings are in the bucket that starts at a sort key. */
@Entity('daily_buckets')
export class DailyBucketRow {
  @PrimaryColumn('text', { primaryKeyConstraintName: 'daily_buckets_pkey' })
  period!: string;

  @PrimaryColumn('boolean', { primaryKeyConstraintName: 'daily_buckets_pkey' })
  wide!: boolean;

  @PrimaryColumn('bigint', { primaryKeyConstraintName: 'daily_buckets_pkey' })
  start!: string;

  @Column('integer')
  players!: number;
}

/** A game or a player that is hidden. Their results are kept, and are in no standing. */
@Entity('daily_hidings')
@Index('daily_hidings_by_target', ['targetId'])
export class DailyHidingRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'daily_hidings_pkey' })
  hidingId!: string;

  @Column('uuid', { name: 'target_id' })
  targetId!: string;
}
