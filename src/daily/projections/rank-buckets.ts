import type { Connection } from '../../database/database.js';
import type { DailyStandingRow } from './standings.entities.js';

// To count everyone who is ahead of a player would take time in proportion to their rank. So standings are counted in
// buckets as they change: a wide one for each number of points, and within that, narrow ones of about 2% of the time.
// A rank is then a few hundred counts, and the rows of one narrow bucket.

type Place = Pick<DailyStandingRow, 'sortKey' | 'wideBucket' | 'narrowBucket'>;
export type Counted = Pick<DailyStandingRow, 'period' | 'wideBucket' | 'narrowBucket'>;

const MOST_POINTS = 31 * 10;
// Over 500 years. The highest sort key is still a whole number in a double.
const MS_PER_POINT = 2 ** 44;
const SIGNIFICANT_BITS = 6;

/** Lower sort keys are better. A bucket is known by the lowest one that it takes. */
export function placeOf({ points, elapsedMs }: Pick<DailyStandingRow, 'points' | 'elapsedMs'>): Place {
  const wideBucket = (MOST_POINTS - points) * MS_PER_POINT;
  const width = 2 ** Math.max(elapsedMs.toString(2).length - SIGNIFICANT_BITS, 0);
  return {
    sortKey: wideBucket + elapsedMs,
    wideBucket,
    narrowBucket: wideBucket + elapsedMs - (elapsedMs % width),
  };
}

/** SQL for the rank of the standing `s`. */
export const RANK = `(1 + (
  SELECT coalesce(sum(players), 0) FROM daily_buckets WHERE period = s.period AND wide AND start < s.wide_bucket
) + (
  SELECT coalesce(sum(players), 0) FROM daily_buckets
  WHERE period = s.period AND NOT wide AND start >= s.wide_bucket AND start < s.narrow_bucket
) + (
  SELECT count(*) FROM daily_standings WHERE period = s.period AND sort_key >= s.narrow_bucket AND sort_key < s.sort_key
))`;

const ADD = `
  INSERT INTO daily_buckets (period, wide, start, players)
  SELECT period, wide, start, sum(change)
  FROM json_to_recordset($1::json) AS given (period text, "wideBucket" float8, "narrowBucket" float8, change integer),
    LATERAL (VALUES (true, "wideBucket"), (false, "narrowBucket")) AS bucket (wide, start)
  GROUP BY period, wide, start
  ON CONFLICT (period, wide, start) DO UPDATE SET players = daily_buckets.players + excluded.players
  RETURNING *`;

const DELETE = `
  DELETE FROM daily_buckets WHERE (period, wide, start) IN (
    SELECT * FROM json_to_recordset($1::json) AS given (period text, wide boolean, start float8)
  )`;

export async function recount(
  connection: Connection,
  removed: readonly Counted[],
  added: readonly Counted[],
): Promise<void> {
  const changes = [
    ...removed.map((row) => ({ ...row, change: -1 })),
    ...added.map((row) => ({ ...row, change: 1 })),
  ];
  const buckets = await connection.query<{ players: number }>(ADD, [JSON.stringify(changes)]);
  // A rebuild never sees what has been erased, and must give the same rows.
  const empty = buckets.filter(({ players }) => players === 0);
  if (empty.length > 0) await connection.query(DELETE, [JSON.stringify(empty)]);
}
