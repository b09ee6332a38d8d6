import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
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

/** The time of each stream's next deadline. */
@InlineProjection(DeadlineRow)
export class DeadlinesProjection implements Projection<DeadlineRow> {
  rows(stream: Stream): DeadlineRow[] {
    const deadline = nextDeadline(stream);
    return [{ streamId: stream.streamId, dueAt: deadline && new Date(deadline.at) }];
  }
}
