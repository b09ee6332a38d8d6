import type { Connection } from '../../database/database.js';
import { isOfType } from '../../event-sourcing/domain/stream.js';
import {
  Subscriber,
  type AsyncProjection,
  type Batch,
  type EventFilter,
} from '../../event-sourcing/subscribers/subscriber.js';
import { Table } from '../../event-sourcing/table.js';
import { HIDING_EVENTS, HIDING_METADATA, hidingDecider } from '../../hiding/domain/decider.js';
import { monthOf } from '../domain/calendar.js';
import { ENDED_DAILIES, endedAmong } from '../domain/daily.js';
import { inTableKey, tableKey } from '../domain/table.js';
import { HIDINGS, projectHidings, type Day } from './hidings.js';
import { placeOf, recount, type Counted } from './rank-buckets.js';
import { DailyBucketRow, DailyResultRow, DailyStandingRow } from './standings.entities.js';

type Totals = Omit<DailyStandingRow, keyof ReturnType<typeof placeOf>>;

const RESULTS = new Table(DailyResultRow);
const STANDINGS = new Table(DailyStandingRow);

const DELETE_RESULTS =
  'DELETE FROM daily_results WHERE game_id = ANY ($1::uuid[]) RETURNING player_id AS "playerId", date';

const TOUCHED =
  '(SELECT DISTINCT * FROM json_to_recordset($1::json) AS given ("playerId" uuid, period text))';

const DELETE_STANDINGS = `
  DELETE FROM daily_standings WHERE (player_id, period) IN ${TOUCHED}
  RETURNING period, wide_bucket AS "wideBucket", narrow_bucket AS "narrowBucket"`;

const SUM = `
  SELECT * FROM ${TOUCHED} touched, LATERAL (
    SELECT sum(points)::integer AS points, count(*)::integer AS played, sum(elapsed_ms) AS "elapsedMs"
    FROM daily_results r WHERE player_id = touched."playerId" AND starts_with(date, touched.period)
      AND (SELECT true FROM daily_hidings WHERE target_id IN (r.game_id, r.player_id) LIMIT 1) IS NULL
  ) totals WHERE played > 0`;

/** The daily's tables, for each date and each month. */
@Subscriber('daily-standings')
export class DailyStandingsProjection implements AsyncProjection {
  readonly filter: EventFilter = {
    types: [...ENDED_DAILIES.types, ...HIDING_EVENTS],
    withMetadata: [...ENDED_DAILIES.withMetadata, ...Object.keys(HIDING_METADATA)],
  };
  readonly tables: Table[] = [RESULTS, STANDINGS, new Table(DailyBucketRow), HIDINGS];

  async project({ erased, changed }: Batch, connection: Connection): Promise<void> {
    const gameIds = [...erased, ...changed].map(({ streamId }) => streamId);
    const lost = await connection.query<Day>(DELETE_RESULTS, [gameIds]);
    const ended = endedAmong(changed.filter((stream) => !isOfType(stream, hidingDecider)));
    await connection.query(RESULTS.insert(1), [JSON.stringify(ended)]);
    const hiddenOrShown = await projectHidings({ erased, changed }, connection);

    // Each standing that those results belong to is added up afresh.
    const touched = JSON.stringify(
      [...lost, ...ended, ...hiddenOrShown].flatMap(({ playerId, date }) => {
        const { period: day, game } = inTableKey(date);
        return [date, tableKey(monthOf(day), game)].map((period) => ({ playerId, period }));
      }),
    );
    const before = await connection.query<Counted>(DELETE_STANDINGS, [touched]);
    const after = (await connection.query<Totals>(SUM, [touched])).map((row) => ({
      ...row,
      ...placeOf(row),
    }));
    await connection.query(STANDINGS.insert(1), [JSON.stringify(after)]);
    await recount(connection, before, after);
  }
}
