import type { Connection } from '../database/database.js';
import { ADMIN_TIMEOUTS } from '../database/transaction-settings.js';
import { append, FEED_COLUMNS, headPosition, LOCK_FEED } from '../event-sourcing/feed/feed-sql.js';
import { BadBackup, type FeedRow } from './backup-format.js';

// A restore's events come by stream, so it keeps them from the outbox, and puts them in order when it has them all.

const BEGIN = `
  SET LOCAL cowbell.restoring = 'on';
  CREATE TEMPORARY TABLE restored_events (game_id uuid, version integer, occurred_at timestamptz) ON COMMIT DROP;
  CREATE TEMPORARY TABLE restored_feed (
    position bigint, game_id uuid, version integer, listed boolean, opened_with text, checksum text,
    hash text, erased_at timestamptz
  ) ON COMMIT DROP`;

const STAGE = `
  INSERT INTO restored_feed
  SELECT position, "streamId", version, listed, "openedWith", checksum, erasure ->> 'hash', (erasure ->> 'erasedAt')::timestamptz
  FROM json_to_recordset($1::json) AS given (
    position bigint, "streamId" uuid, version integer, listed boolean, "openedWith" text, checksum text, erasure json
  )`;

const PLAN_FOR_WHOLE_TABLES = 'SET LOCAL enable_seqscan = on; ANALYZE restored_events, restored_feed';

const BROUGHT_BACK = `
  SELECT DISTINCT game_id AS "streamId" FROM erasures JOIN restored_events r USING (game_id) WHERE r.version = 1`;

// The streams that the target has, and whose last entry in the backup is an erasure. One after the cut has no position.
const STILL_HELD = `
  SELECT game_id AS "streamId" FROM (
    SELECT DISTINCT ON (game_id) game_id, erased_at FROM restored_feed
    WHERE game_id IN (SELECT game_id FROM restored_feed WHERE erased_at IS NOT NULL)
    ORDER BY game_id, position DESC NULLS FIRST
  ) AS last WHERE erased_at IS NOT NULL AND EXISTS (SELECT FROM events WHERE game_id = last.game_id)`;

// An erasure with no position came while the backup ran, which may then lack some of what went with that stream.
const DROP_HALF_ERASED = `
  WITH dropped AS (
    DELETE FROM restored_events WHERE game_id IN (
      SELECT game_id FROM restored_feed JOIN restored_events r USING (game_id) WHERE position IS NULL AND r.version = 1
    ) RETURNING game_id
  ) SELECT DISTINCT game_id AS "streamId" FROM dropped`;
const UNDONE_DELETION =
  'SELECT FROM erasures JOIN restored_events USING (game_id) WHERE position > $1 LIMIT 1';

const KEEP_POSITIONS = `
  INSERT INTO feed (position, ${FEED_COLUMNS})
  SELECT position, ${FEED_COLUMNS} FROM restored_feed WHERE position IS NOT NULL;
  INSERT INTO erasures (position, game_id, version, hash, erased_at)
  SELECT position, game_id, version, hash, erased_at FROM restored_feed WHERE position IS NOT NULL AND erased_at IS NOT NULL`;

// In the backup's order, and what has no place in that by time, as on upgrading.
const FILL_OUTBOX = `
  INSERT INTO feed_outbox (game_ids, versions)
  SELECT array_agg(game_id ORDER BY n), array_agg(version ORDER BY n) FROM (
    SELECT game_id, version, row_number() OVER (ORDER BY position, occurred_at, game_id, version) AS n
    FROM restored_events LEFT JOIN (
      SELECT game_id, version, max(position) AS position FROM restored_feed r
      WHERE erased_at IS NULL
        AND NOT EXISTS (SELECT FROM restored_feed WHERE erased_at IS NOT NULL AND game_id = r.game_id AND position > r.position)
      GROUP BY 1, 2
    ) AS placed USING (game_id, version)
    WHERE position IS NULL OR NOT $1
  ) e GROUP BY n / 256 ORDER BY n / 256`;

const FIND_NEW_ERASURES = `
  CREATE TEMPORARY TABLE restored_erasures ON COMMIT DROP AS
  SELECT DISTINCT ON (game_id) * FROM restored_feed r
  WHERE erased_at IS NOT NULL AND NOT EXISTS (SELECT FROM events WHERE game_id = r.game_id)
    AND NOT EXISTS (SELECT FROM erasures WHERE game_id = r.game_id)
  ORDER BY game_id, erased_at DESC`;

const ADD_ERASURES = `
  WITH entries AS (${append('restored_erasures', 'position, erased_at')} RETURNING position, game_id)
  INSERT INTO erasures (position, game_id, version, hash, erased_at)
  SELECT entries.position, game_id, version, hash, erased_at FROM entries JOIN restored_erasures USING (game_id)`;

/** Where the backup and the target disagreed about an erasure, by the streams' ids. */
export interface ErasureConflicts {
  /** Erased in the target, and now there again. */
  readonly broughtBack: string[];
  /** Erased in the backup, and left in the target. */
  readonly stillHeld: string[];
}

/** Whatever inserts events must also put them in `restored_events`. */
export async function beginFeedRestore(connection: Connection): Promise<void> {
  await connection.query(BEGIN);
}

export async function stageFeedRows(connection: Connection, rows: readonly FeedRow[]): Promise<void> {
  await connection.query(STAGE, [JSON.stringify(rows)]);
}

/** Keeps out of the feed the added streams that were erased while the backup ran, and gives their ids. */
export async function dropHalfErased(connection: Connection): Promise<string[]> {
  await connection.query(PLAN_FOR_WHOLE_TABLES);
  return idsOf(connection, DROP_HALF_ERASED);
}

/**
 * An empty feed takes the backup's own positions, so that its cursors hold. Any other gives new ones. `settledAt` is a
 * position up to which every deletion had ended before the restore began.
 */
export async function endFeedRestore(connection: Connection, settledAt: number): Promise<ErasureConflicts> {
  const conflicts = {
    broughtBack: await idsOf(connection, BROUGHT_BACK),
    stillHeld: await idsOf(connection, STILL_HELD),
  };

  // The lock holds the feed up, so a feed that is in use is locked only for the last step, and not by a frozen process.
  await connection.query(`SET LOCAL idle_in_transaction_session_timeout = ${ADMIN_TIMEOUTS.idle}`);
  let isEmpty = (await headPosition(connection)) === 0;
  if (isEmpty) {
    await connection.query(LOCK_FEED);
    isEmpty = (await headPosition(connection)) === 0;
  }
  if (isEmpty) await connection.query(`${KEEP_POSITIONS}; ANALYZE feed, erasures`);
  await connection.query(FILL_OUTBOX, [isEmpty]);
  await connection.query(FIND_NEW_ERASURES);
  await connection.query(LOCK_FEED);
  // What went with that stream may have been taken for present, and erased since.
  if (conflicts.broughtBack.length > 0 && (await connection.query(UNDONE_DELETION, [settledAt])).length > 0)
    throw new BadBackup('It would bring back something that is still being deleted. Run it again.');
  await connection.query(ADD_ERASURES);
  return conflicts;
}

async function idsOf(connection: Connection, sql: string): Promise<string[]> {
  return (await connection.query<{ streamId: string }>(sql)).map(({ streamId }) => streamId);
}
