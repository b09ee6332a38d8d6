import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { Database } from '../../database/database.js';
import { nextDeadline, type Stream } from '../domain/stream.js';
import { InlineProjection, type Projection } from '../projection.js';

@Entity('deadlines')
@Index('deadlines_due', ['dueAt'], { where: 'due_at IS NOT NULL' })
export class DeadlineRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'deadlines_pkey' })
  streamId!: string;
  /** Null if nothing is due. */
  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;
}

const DUE = `
  SELECT game_id AS "streamId" FROM deadlines
  WHERE due_at <= now() AND game_id <> ALL ($1::uuid[])
  ORDER BY due_at
  LIMIT 100`;

/** The time of each stream's next deadline. */
@InlineProjection(DeadlineRow)
export class DeadlinesProjection implements Projection<DeadlineRow> {
  constructor(private readonly database: Database) {}

  rows(stream: Stream): DeadlineRow[] {
    const deadline = nextDeadline(stream);
    return [{ streamId: stream.streamId, dueAt: deadline && new Date(deadline.at) }];
  }

  /** The streams whose deadlines passed longest ago. */
  async due(except: readonly string[]): Promise<string[]> {
    return (await this.database.query<{ streamId: string }>(DUE, [except])).map(({ streamId }) => streamId);
  }
}
