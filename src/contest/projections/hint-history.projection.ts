import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { isKind } from '../../games/domain/game.js';
import { contestDecider } from '../domain/decider.js';
import { attemptAt } from '../domain/state.js';

@Entity('attempts')
export class AttemptRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'attempts_pkey' })
  gameId!: string;
  /** Its event's version, which orders attempts that were made in the same millisecond. */
  @PrimaryColumn('integer', { primaryKeyConstraintName: 'attempts_pkey' })
  version!: number;
  @Column('smallint')
  seat!: number;
  @Column('text', { name: 'player_name' })
  playerName!: string;
  @Column('smallint')
  number!: number;
  @Column('text')
  guess!: string;
  @Column('smallint', { nullable: true })
  correct!: number | null;
  @Column('smallint', { nullable: true })
  misplaced!: number | null;
  @Column('timestamptz', { name: 'made_at' })
  madeAt!: Date;
}

/** Every attempt of every contest. */
@InlineProjection(AttemptRow)
export class HintHistoryProjection implements Projection<AttemptRow> {
  rows(game: Stream): AttemptRow[] {
    if (!isKind(game, contestDecider) || game.event.type !== 'GuessSubmitted') return [];
    const { streamId: gameId, version } = game;
    const { seat, playerName, number, guess, hint, madeAt } = attemptAt(game.state, game.event.data);
    const { correct = null, misplaced = null } = hint ?? {};
    return [
      { gameId, version, seat, playerName, number, guess, correct, misplaced, madeAt: new Date(madeAt) },
    ];
  }
}
