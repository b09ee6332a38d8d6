import { Injectable } from '@nestjs/common';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { nextDeadline } from '../../games/domain/deadlines.js';
import type { Game } from '../domain/stream.js';
import { Database } from '../../database/database.js';
import type { Projection } from '../projection.js';

@Entity('deadlines')
@Index('deadlines_due', ['dueAt'], { where: 'due_at IS NOT NULL' })
export class DeadlineRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'deadlines_pkey' })
  gameId!: string;
  /** Null once the game is over. */
  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;
}

const DUE = `
  SELECT game_id AS "gameId" FROM deadlines
  WHERE due_at <= now() AND game_id <> ALL ($1::uuid[])
  ORDER BY due_at
  LIMIT 100`;

/** When each game next needs attention. */
@Injectable()
export class DeadlinesProjection implements Projection<DeadlineRow> {
  readonly entity: typeof DeadlineRow = DeadlineRow;

  constructor(private readonly database: Database) {}

  rows(game: Game): DeadlineRow[] {
    const deadline = nextDeadline(game);
    return [{ gameId: game.gameId, dueAt: deadline && new Date(deadline.at) }];
  }

  /** The games whose deadlines passed longest ago. */
  async due(except: readonly string[]): Promise<string[]> {
    return (await this.database.query<{ gameId: string }>(DUE, [except])).map(({ gameId }) => gameId);
  }
}
