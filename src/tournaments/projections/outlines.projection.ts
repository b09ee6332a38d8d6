import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Database } from '../../database/database.js';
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

const OF_PLAYER = `
  SELECT game_id AS id, outline FROM tournaments JOIN (
    SELECT game_id, min(since) AS since FROM tournament_members WHERE player_id = $1 GROUP BY game_id
  ) AS own USING (game_id)
  ORDER BY since DESC, game_id LIMIT $2`;

/** Each tournament's outline, so that a list of them folds no log. */
@InlineProjection(OutlineRow)
export class OutlinesProjection implements Projection<OutlineRow> {
  constructor(private readonly database: Database) {}

  rows(stream: Stream): OutlineRow[] {
    if (!isOfType(stream, tournamentDecider) || stream.event.type === 'EntrantAdmitted') return [];
    const outline = outlineOf(stream.state);
    const openRound = outline.rounds.find(({ status }) => status === 'OPEN')?.number ?? null;
    return [{ id: stream.streamId, openRound, outline }];
  }

  /** Newest first. */
  ofPlayer(playerId: string, limit: number): Promise<Omit<OutlineRow, 'openRound'>[]> {
    return this.database.query(OF_PLAYER, [playerId, limit]);
  }
}
