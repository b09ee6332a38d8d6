import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { Database, type Connection } from '../../database/database.js';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { ERASED_AMONG, isErased } from '../../event-sourcing/feed/erasures.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { isGame, statusOf, type GameStatus } from '../../games/domain/game.js';
import { countsForPlayer, seatingOf } from '../../games/domain/seating.js';
import type { GamePlace } from '../../games/projections/game-list.projection.js';
import type { Tally } from '../../games/projections/results.projection.js';

@Entity('player_seats')
@Index('player_seats_newest', ['playerId', 'createdAt', 'gameId'])
@Index('player_seats_unfinished', ['playerId', 'createdAt', 'gameId'], { where: "status = 'IN_PROGRESS'" })
export class PlayerSeatRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'player_seats_pkey' })
  gameId!: string;

  @PrimaryColumn('smallint', { primaryKeyConstraintName: 'player_seats_pkey' })
  seat!: number;

  @Column('uuid', { name: 'player_id' })
  playerId!: string;

  @Column('text')
  kind!: string;

  @Column('text')
  status!: GameStatus;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  /** Whether the game has no other seat. */
  @Column('boolean')
  alone!: boolean;

  /** Null, as is `guesses`, unless the seat has a result that counts for the player. */
  @Column('boolean', { nullable: true })
  won!: boolean | null;

  @Column('smallint', { nullable: true })
  guesses!: number | null;
}

// Planned afresh each time, so a null condition costs nothing.
const SEARCH = `
  SELECT game_id AS "gameId" FROM player_seats
  WHERE player_id = $1
    AND ($2::text IS NULL OR status = $2)
    AND ($3::timestamptz IS NULL OR (created_at, game_id) < ($3, $4::uuid))
  ORDER BY created_at DESC, game_id DESC
  LIMIT $5`;

const TALLY = `
  SELECT kind, won, guesses, count(*)::integer FROM player_seats
  WHERE player_id = $1 AND won IS NOT NULL
  GROUP BY kind, won, guesses`;

const SOLO_GAMES_OF_ERASED = `SELECT game_id AS "gameId" FROM player_seats WHERE alone AND player_id = ANY (${ERASED_AMONG})`;

/** The seats that players have, in games of every kind. Rows are written when a game is created or joined, and as play ends. */
@InlineProjection(PlayerSeatRow)
export class PlayerSeatsProjection implements Projection<PlayerSeatRow> {
  constructor(private readonly database: Database) {}

  rows(game: Stream): PlayerSeatRow[] {
    const { players } = seatingOf(game);
    if (!players || !isGame(game)) return [];
    const { streamId: gameId, decider, state, before } = game;
    const [seats, results] = [state.playerNames.length, decider.results(state)];
    const isMereMove =
      seats === before?.playerNames.length && results.length === decider.results(before).length;
    if (isMereMove && !state.over) return [];

    const shared = {
      gameId,
      kind: decider.kind,
      status: statusOf(game),
      createdAt: new Date(game.createdAt),
      alone: seats === 1,
    };
    return Object.entries(players).map(([key, playerId]) => {
      const seat = Number(key);
      const result = results.find(
        (each) => each.seat === seat && state.ranked && countsForPlayer(game, seat),
      );
      return { ...shared, seat, playerId, won: result?.won ?? null, guesses: result?.guesses ?? null };
    });
  }

  /** The ids of a player's games, newest first. */
  async search(
    playerId: string,
    status: GameStatus | null,
    after: GamePlace | null,
    limit: number,
  ): Promise<string[]> {
    return this.gameIds(SEARCH, [playerId, status, after?.createdAt, after?.gameId, limit]);
  }

  tally(playerId: string): Promise<Tally[]> {
    return this.database.query(TALLY, [playerId]);
  }

  /** The one-seat games of those of these players who have been erased, and not restored. */
  soloGamesOfErased(playerIds: readonly string[]): Promise<string[]> {
    return this.gameIds(SOLO_GAMES_OF_ERASED, [playerIds]);
  }

  private async gameIds(sql: string, values: unknown[]): Promise<string[]> {
    return (await this.database.query<{ gameId: string }>(sql, values)).map(({ gameId }) => gameId);
  }
}

/** It does not read the log, which may be corrupt, and must then be erasable all the same. */
export async function soloGamesOfErasedAmong(
  connection: Connection,
  gameIds: readonly string[],
): Promise<string[]> {
  const sql = `SELECT game_id AS id FROM player_seats WHERE game_id = ANY ($1::uuid[]) AND alone AND ${isErased('player_id')}`;
  return (await connection.query<{ id: string }>(sql, [gameIds])).map(({ id }) => id);
}
