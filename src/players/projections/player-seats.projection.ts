import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { isGame, statusOf, type GameStatus } from '../../games/domain/game.js';
import { countsForPlayer, seatingOf } from '../../games/domain/seating.js';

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

/** The seats that players have, in games of every kind. Rows are written when a game is created or joined, and as play ends. */
@InlineProjection(PlayerSeatRow)
export class PlayerSeatsProjection implements Projection<PlayerSeatRow> {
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
}
