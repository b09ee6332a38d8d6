import { Injectable } from '@nestjs/common';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { statusOf, type Game } from '../rules/game.js';
import type { GameFilter, GameStatus } from '../schema.generated.js';
import { Database } from '../store/database.js';
import type { Projection } from '../store/projection.js';
import { nameKey } from './game-players.js';

@Entity('games')
@Index('games_newest', ['createdAt', 'gameId'])
@Index('games_by_kind', ['kind', 'createdAt', 'gameId'])
@Index('games_by_status', ['status', 'createdAt', 'gameId'])
@Index('games_by_league', ['league', 'createdAt', 'gameId'], { where: 'league IS NOT NULL' })
@Index('games_written_by', ['writtenBy'])
export class GameRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'games_pkey' })
  gameId!: string;
  @Column('text')
  kind!: string;
  @Column('text')
  status!: GameStatus;
  @Column('text', { nullable: true })
  league!: string | null;
  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
  /** The transaction that last wrote the row, by which the lobby finds what has changed. */
  @Column({ type: 'bigint', name: 'written_by', insert: false, default: () => 'txid_current()' })
  writtenBy?: string;
}

export type GamePlace = Pick<GameRow, 'createdAt' | 'gameId'>;

// `listed` is the table whose index gives the order. Planned afresh each time, so a null condition costs nothing.
const search = (from: string, ofName: string): string => `
  SELECT listed.game_id AS "gameId" FROM ${from}
  WHERE ${ofName}
    AND ($2::text IS NULL OR kind = $2)
    AND ($3::text IS NULL OR status = $3)
    AND ($4::text IS NULL OR league = $4)
    AND ($5::timestamptz IS NULL OR listed.created_at > $5)
    AND ($6::timestamptz IS NULL OR listed.created_at < $6)
    AND ($7::timestamptz IS NULL OR (listed.created_at, listed.game_id) < ($7, $8::uuid))
  ORDER BY listed.created_at DESC, listed.game_id DESC
  LIMIT $9`;
const SEARCH_ALL = search('games listed', '$1::text IS NULL');
const SEARCH_NAME = search('game_players listed JOIN games USING (game_id)', 'name_key = $1');

// Times and sequence numbers commit out of order, so a watermark would skip a slow transaction.
// A snapshot cannot: it names exactly the transactions that the last look could not see.
const CHANGES = `
  SELECT pg_current_snapshot()::text AS mark, ARRAY(
    SELECT game_id::text FROM games
    WHERE written_by >= pg_snapshot_xmin($1::pg_snapshot)::text::bigint
      AND written_by < pg_snapshot_xmax(pg_current_snapshot())::text::bigint
      AND NOT pg_visible_in_snapshot(written_by::text::xid8, $1::pg_snapshot)
    ORDER BY written_by, created_at
  ) AS "gameIds"`;

/** The listed games. A row is written when its game is created, joined and ended. */
@Injectable()
export class GameListProjection implements Projection<GameRow> {
  readonly entity: typeof GameRow = GameRow;

  constructor(private readonly database: Database) {}

  rows(game: Game): GameRow[] {
    const { gameId, decider, state, before, createdAt } = game;
    const seated = state.playerNames.length !== before?.playerNames.length;
    if (!state.listed || !(seated || state.over)) return [];
    return [
      {
        gameId,
        kind: decider.kind,
        status: statusOf(game),
        league: state.league,
        createdAt: new Date(createdAt),
      },
    ];
  }

  /** The ids of the games that match, newest first. */
  async search(filter: GameFilter, after: GamePlace | null, limit: number): Promise<string[]> {
    const { playerName, kind, status, league, createdAfter, createdBefore } = filter;
    const name = playerName ? nameKey(playerName) : null;
    const values = [
      name,
      kind,
      status,
      league,
      createdAfter,
      createdBefore,
      after?.createdAt,
      after?.gameId,
      limit,
    ];
    const rows = await this.database.query<{ gameId: string }>(name ? SEARCH_NAME : SEARCH_ALL, values);
    return rows.map(({ gameId }) => gameId);
  }

  /** The games whose rows were written since an earlier call's `mark`. With no mark, none. */
  changesSince(mark: string | null): Promise<{ mark: string; gameIds: string[] }> {
    return this.database.one(CHANGES, [mark]);
  }
}
