import { Column, Entity, PrimaryColumn } from 'typeorm';
import { isOfType, type Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { tournamentDecider } from '../domain/decider.js';
import { outlineOf, type Outline } from '../domain/outline.js';

@Entity('tournaments')
export class OutlineRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'tournaments_pkey' })
  id!: string;

  @Column('smallint', { name: 'open_round', nullable: true })
  openRound!: number | null;

  @Column('jsonb')
  outline!: Outline;
}

/** Each tournament's outline, so that a list of them folds no log. */
@InlineProjection(OutlineRow)
export class OutlinesProjection implements Projection<OutlineRow> {
  rows(stream: Stream): OutlineRow[] {
    if (!isOfType(stream, tournamentDecider) || stream.event.type === 'EntrantAdmitted') return [];
    const outline = outlineOf(stream.state);
    const openRound = outline.rounds.find(({ status }) => status === 'OPEN')?.number ?? null;
    return [{ id: stream.streamId, openRound, outline }];
  }
}
