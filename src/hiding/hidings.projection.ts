import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { isOfType, type Stream } from '../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../event-sourcing/projection.js';
import { hidingDecider } from './domain/decider.js';

@Entity('hidings')
@Index('hidings_by_target', ['targetId'])
export class HidingRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'hidings_pkey' })
  hidingId!: string;

  @Column('uuid', { name: 'target_id' })
  targetId!: string;

  @Column('boolean')
  hidden!: boolean;
}

/** The games and players that are hidden, or once were. Lists read it through `hidden-streams.ts`. */
@InlineProjection(HidingRow)
export class HidingsProjection implements Projection<HidingRow> {
  rows(stream: Stream): HidingRow[] {
    return isOfType(stream, hidingDecider) ? [{ hidingId: stream.streamId, ...stream.state }] : [];
  }
}
