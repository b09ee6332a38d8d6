import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { Database } from '../../database/database.js';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import type { GameFilter, GameStatus } from '../../schema.generated.js';
import { isGame, statusOf } from '../domain/game.js';
import { nameKey } from './game-players.projection.js';

@Entity('games')
@Index('games_newest', ['createdAt', 'gameId'])
@Index('games_by_kind', ['kind', 'createdAt', 'gameId'])
@Index('games_by_status', ['status', 'createdAt', 'gameId'])
@Index('games_by_league', ['league', 'createdAt', 'gameId'], { where: 'league IS NOT NULL' })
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

/** The listed games. A row is written when its game is created, joined and ended. */
@InlineProjection(GameRow)
export class GameListProjection implements Projection<GameRow> {
  constructor(private readonly database: Database) {}

  rows(game: Stream): GameRow[] {
    if (!isGame(game)) return [];
    const { streamId: gameId, decider, state, before, createdAt } = game;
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
}
