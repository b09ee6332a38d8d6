import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Connection } from '../../database/database.js';
import {
  Subscriber,
  type AsyncProjection,
  type Batch,
  type EventFilter,
} from '../../event-sourcing/subscribers/subscriber.js';
import { Table } from '../../event-sourcing/table.js';
import { ENDED_DAILIES, endedAmong } from '../domain/daily.js';

@Entity('streak_days')
@Index('streak_days_by_player', ['playerId'])
export class StreakDayRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'streak_days_pkey' })
  gameId!: string;

  @Column('uuid', { name: 'player_id' })
  playerId!: string;

  /** With its game, as `tableKey` writes it. */
  @Column('text')
  date!: string;

  @Column('boolean')
  solved!: boolean;
}

const DAYS = new Table(StreakDayRow);

/** The dates that each player has solved or failed. A streak also depends on the time, so it is worked out on reading. */
@Subscriber('streaks')
export class StreaksProjection implements AsyncProjection {
  readonly filter: EventFilter = ENDED_DAILIES;
  readonly tables: Table[] = [DAYS];

  async project({ erased, changed }: Batch, connection: Connection): Promise<void> {
    const gameIds = [...erased, ...changed].map(({ streamId }) => streamId);
    await connection.query('DELETE FROM streak_days WHERE game_id = ANY ($1::uuid[])', [gameIds]);

    const days = endedAmong(changed).map((day): StreakDayRow => ({
      ...day,
      solved: day.status === 'SOLVED',
    }));
    await connection.query(DAYS.insert(1), [JSON.stringify(days)]);
  }
}
