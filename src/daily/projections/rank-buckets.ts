import type { Connection } from '../../database/database.js';
import { MOST_POINTS } from '../../matches/domain/limits.js';
import { inTableKey } from '../domain/table.js';
import type { DailyStandingRow } from './standings.entities.js';

// To count everyone who is ahead of a player would take time in proportion to their rank. So standings are counted in
// buckets as they change: a wide one for each number of points, and within that, narrow ones of about 2% of the time.
// A definition can give millions of different scores, so its wide buckets are also counted in two sizes of band.
// A rank is then about a thousand counts at most, and the rows of one narrow bucket.

type Place = Pick<DailyStandingRow, 'sortKey' | 'wideBucket' | 'narrowBucket'>;
export type Counted = Pick<DailyStandingRow, 'period' | 'wideBucket' | 'narrowBucket'>;

// A sort key is the points below a month's best, and then so many bits of milliseconds. These are stored formats.
const CONTEST = { mostPoints: 31 * 10, timeBits: 44, bands: [] };
const DEFINITION = { mostPoints: 31 * MOST_POINTS, timeBits: 37, bands: [17, 9] };
const SIGNIFICANT_BITS = 6;

/** `bands` has the size of each, as a power of two of points. */
function scaleOf(period: string): { mostPoints: number; timeBits: number; bands: readonly number[] } {
  return inTableKey(period).game === undefined ? CONTEST : DEFINITION;
}

/** Lower sort keys are better. A bucket is known by the lowest one that it takes. */
export function placeOf(row: Pick<DailyStandingRow, 'period' | 'points' | 'elapsedMs'>): Place {
  const { mostPoints, timeBits } = scaleOf(row.period);
  const wide = BigInt(mostPoints - row.points) << BigInt(timeBits);
  const time = Math.min(row.elapsedMs, 2 ** timeBits - 1);
  const width = 2 ** Math.max(time.toString(2).length - SIGNIFICANT_BITS, 0);
  return {
    sortKey: String(wide + BigInt(time)),
    wideBucket: String(wide),
    narrowBucket: String(wide + BigInt(time - (time % width))),
  };
}

/** SQL for the rank of the standing `s`. At each size, it counts the buckets before its own, within the next larger. */
export function rankIn(period: string): string {
  const { timeBits, bands } = scaleOf(period);
  const sizes = [
    ...bands.map((band) => ({
      where: `period = s.period || '/${band}' AND wide`,
      own: `(s.wide_bucket >> ${timeBits + band} << ${timeBits + band})`,
    })),
    { where: 'period = s.period AND wide', own: 's.wide_bucket' },
    { where: 'period = s.period AND NOT wide', own: 's.narrow_bucket' },
  ];
  const counts = sizes.map(
    ({ where, own }, index) =>
      `(SELECT coalesce(sum(players), 0) FROM daily_buckets WHERE ${where} AND start >= ${sizes[index - 1]?.own ?? 0} AND start < ${own})`,
  );
  return `(1 + ${counts.join(' + ')} + (
    SELECT count(*) FROM daily_standings WHERE period = s.period AND sort_key >= s.narrow_bucket AND sort_key < s.sort_key
  ))`;
}

const GIVEN =
  'json_to_recordset($1::json) AS given (period text, wide boolean, start bigint, change integer)';
const ADD = `
  INSERT INTO daily_buckets (period, wide, start, players)
  SELECT period, wide, start, sum(change) FROM ${GIVEN} GROUP BY period, wide, start
  ON CONFLICT (period, wide, start) DO UPDATE SET players = daily_buckets.players + excluded.players
  RETURNING *`;
const DELETE = `DELETE FROM daily_buckets WHERE (period, wide, start) IN (SELECT period, wide, start FROM ${GIVEN})`;

export async function recount(
  connection: Connection,
  removed: readonly Counted[],
  added: readonly Counted[],
): Promise<void> {
  const changes = [
    ...removed.flatMap((row) => changesTo(row, -1)),
    ...added.flatMap((row) => changesTo(row, 1)),
  ];
  const buckets = await connection.query<{ players: number }>(ADD, [JSON.stringify(changes)]);
  // A rebuild never sees what has been erased, and must give the same rows.
  const empty = buckets.filter(({ players }) => players === 0);
  if (empty.length > 0) await connection.query(DELETE, [JSON.stringify(empty)]);
}

function changesTo({ period, wideBucket, narrowBucket }: Counted, change: number): object[] {
  const { timeBits, bands } = scaleOf(period);
  return [
    ...bands.map((band) => {
      const bits = BigInt(timeBits + band);
      return {
        period: `${period}/${band}`,
        wide: true,
        start: String((BigInt(wideBucket) >> bits) << bits),
        change,
      };
    }),
    { period, wide: true, start: wideBucket, change },
    { period, wide: false, start: narrowBucket, change },
  ];
}
