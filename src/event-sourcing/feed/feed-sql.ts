import { SEQUENCER_LOCK } from '../../database/advisory-locks.js';
import { onlyRow, type Connection } from '../../database/database.js';
import { CHECKSUM_LENGTH } from './cursor.js';

// SQL that all who write the feed share: the sequencer, the backfill, erasing and restoring.

/** Only its holder gives out positions. Read the feed in a later statement, which sees the last holder's rows. */
export const LOCK_FEED: string = `SELECT pg_advisory_xact_lock(${SEQUENCER_LOCK})`;

export const HEAD_POSITION = '(SELECT coalesce(max(position), 0) FROM feed)';

const HEAD_CHECKSUM = `(SELECT ('x' || checksum)::bit(64)::bigint FROM feed ORDER BY position DESC LIMIT 1)`;

export const HEAD_PLACE =
  '(SELECT to_json(p) FROM (SELECT position, checksum FROM feed ORDER BY position DESC LIMIT 1) p)';

export async function headPosition(connection: Connection): Promise<number> {
  return onlyRow(await connection.query<{ head: number }>(`SELECT ${HEAD_POSITION}::float8 AS head`)).head;
}

export const IS_BACKFILLING = "to_regclass('feed_backfill') IS NOT NULL";

/** The events that are committed and have no position yet. */
export const OUTBOX_EVENTS =
  '(SELECT unnest(game_ids) AS game_id, unnest(versions) AS version FROM feed_outbox)';

export const FEED_COLUMNS = 'game_id, version, listed, opened_with, checksum';

/** The values of those columns for the event `e`, after `JOIN_OPENING`, as `append` takes them. */
export const FEED_VALUES: string = `
  e.game_id, e.version, coalesce(opening.listed, false) AS listed, coalesce(opening.type, '') AS opened_with,
  left(e.hash, ${CHECKSUM_LENGTH}) AS checksum`;

/** A stream is listed if the data of its first event says so. */
export const JOIN_OPENING = `
  LEFT JOIN LATERAL (
    SELECT type, data -> 'listed' = 'true' AS listed FROM events WHERE game_id = e.game_id AND version = 1 LIMIT 1
  ) AS opening ON true`;

/**
 * Gives the next positions to `rows`, which have `FEED_COLUMNS`. Each checksum is made to cover all before it: after a
 * restore, a time-out can come again with the same hash at the same position, behind other events.
 */
export function append(rows: string, order: string): string {
  return `
    INSERT INTO feed (position, ${FEED_COLUMNS})
    SELECT position, game_id, version, listed, opened_with, lpad(to_hex(
      coalesce(${HEAD_CHECKSUM}, 0) # bit_xor(hashtextextended(checksum, position)) OVER (ORDER BY position)
    ), ${CHECKSUM_LENGTH}, '0')
    FROM (SELECT ${HEAD_POSITION} + row_number() OVER (ORDER BY ${order}) AS position, ${FEED_COLUMNS} FROM ${rows}) AS placed`;
}
