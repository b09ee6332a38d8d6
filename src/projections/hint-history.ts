import { Injectable } from '@nestjs/common';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { contestDecider } from '../rules/contest/decider.js';
import { attemptAt, type Attempt } from '../rules/contest/state.js';
import { isKind, type Game } from '../rules/game.js';
import { Database } from '../store/database.js';
import type { Projection } from '../store/projection.js';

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
@Injectable()
export class HintHistoryProjection implements Projection<AttemptRow> {
  readonly entity: typeof AttemptRow = AttemptRow;

  constructor(private readonly database: Database) {}

  rows(game: Game): AttemptRow[] {
    if (!isKind(game, contestDecider) || game.event.type !== 'GuessSubmitted') return [];
    const { gameId, version } = game;
    const { hint, madeAt, ...attempt } = attemptAt(game.state, game.event.data);
    return [
      { gameId, version, ...attempt, correct: null, misplaced: null, ...hint, madeAt: new Date(madeAt) },
    ];
  }

  async attempts(gameId: string): Promise<Attempt[]> {
    const rows = await this.database.connect(({ manager }) =>
      manager.find(AttemptRow, { where: { gameId }, order: { version: 'ASC' } }),
    );
    return rows.map(({ correct, misplaced, madeAt, ...attempt }) => ({
      ...attempt,
      hint: correct === null || misplaced === null ? null : { correct, misplaced },
      madeAt: madeAt.getTime(),
    }));
  }
}
