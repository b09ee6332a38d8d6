import type { Connection } from '../../database/database.js';
import { isOfType } from '../../event-sourcing/domain/stream.js';
import type { Batch } from '../../event-sourcing/subscribers/subscriber.js';
import { Table } from '../../event-sourcing/table.js';
import { hidingDecider } from '../../hiding/domain/decider.js';
import { DailyHidingRow, type DailyResultRow } from './standings.entities.js';

// A rank is added up from stored counts, so these tables cannot leave a row out as they are read.
export const HIDINGS: Table = new Table(DailyHidingRow);

export type Day = Pick<DailyResultRow, 'playerId' | 'date'>;

const DELETE = 'DELETE FROM daily_hidings WHERE game_id = ANY ($1::uuid[]) RETURNING target_id AS "targetId"';
const DAYS = `
  SELECT player_id AS "playerId", date FROM daily_results WHERE game_id = ANY ($1::uuid[]) OR player_id = ANY ($1::uuid[])`;

/** Notes what a batch hides or shows, and gives the results that this concerns. */
export async function projectHidings({ erased, changed }: Batch, connection: Connection): Promise<Day[]> {
  const latest = new Map(
    changed
      .filter((stream) => isOfType(stream, hidingDecider))
      .map(({ streamId, state }) => [streamId, state]),
  );
  const gone = erased.filter(({ streamType }) => streamType === hidingDecider.kind);
  if (latest.size + gone.length === 0) return [];

  const hidingIds = [...latest.keys(), ...gone.map(({ streamId }) => streamId)];
  const before = await connection.query<Pick<DailyHidingRow, 'targetId'>>(DELETE, [hidingIds]);
  const after = [...latest].flatMap(([hidingId, { targetId, hidden }]) =>
    hidden ? { hidingId, targetId } : [],
  );
  await connection.query(HIDINGS.insert(1), [JSON.stringify(after)]);
  return connection.query(DAYS, [[...before, ...after].map(({ targetId }) => targetId)]);
}
