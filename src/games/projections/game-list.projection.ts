import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import type { GameStatus } from '../../schema.generated.js';
import { isGame, statusOf } from '../domain/game.js';

@Entity('games')
@Index('games_newest', ['createdAt', 'gameId'])
@Index('games_by_kind', ['kind', 'createdAt', 'gameId'])
@Index('games_by_status', ['status', 'createdAt', 'gameId'])
@Index('games_by_league', ['league', 'createdAt', 'gameId'], { where: 'league IS NOT NULL' })
@Index('games_by_game', ['game', 'createdAt', 'gameId'], { where: 'game IS NOT NULL' })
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
  @Column('text', { nullable: true })
  game!: string | null;
}

/** The listed games. A row is written when its game is created, joined and ended. */
@InlineProjection(GameRow)
export class GameListProjection implements Projection<GameRow> {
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
        game: state.game ?? null,
        createdAt: new Date(createdAt),
      },
    ];
  }
}
