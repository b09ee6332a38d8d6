import { onlyRow, type Connection, type Database } from '../../database/database.js';
import { ADMIN_TIMEOUTS, BULK_TIMEOUTS } from '../../database/transaction-settings.js';
import { shareBefore } from '../domain/stream-id.js';
import * as sql from './feed-sql.js';

// Events from before the feed get positions by time, stream and version. The log has no index in that order, and building
// one would stop moves. So they are first copied into a table that has one, and then numbered from there.

const EVENTS_PER_STEP = 2000;
// The step between the two phases grows with the moves that were made meanwhile.
const TIMEOUTS = { ...ADMIN_TIMEOUTS, statement: BULK_TIMEOUTS.statement };

interface Progress {
  readonly phase: 'copying' | 'numbering';
  readonly streamId: string;
  readonly numberedShare: number;
}

const PROGRESS = `
  SELECT phase, game_id AS "streamId", ${sql.HEAD_POSITION}::float8 / greatest(copied, 1) AS "numberedShare"
  FROM feed_backfill`;

const COPY = `
  WITH step AS (
    INSERT INTO feed_backlog (occurred_at, ${sql.FEED_COLUMNS})
    SELECT e.occurred_at, ${sql.FEED_VALUES} FROM (
      SELECT game_id, version, occurred_at, hash FROM events
      WHERE (game_id, version) > (SELECT game_id, version FROM feed_backfill)
      ORDER BY game_id, version LIMIT ${EVENTS_PER_STEP}
    ) e ${sql.JOIN_OPENING}
    RETURNING game_id, version
  )
  UPDATE feed_backfill SET game_id = last.game_id, version = last.version, copied = copied + (SELECT count(*) FROM step)
  FROM (SELECT * FROM step ORDER BY game_id DESC, version DESC LIMIT 1) AS last
  RETURNING 1`;

// Moves that were made during the copying may have been copied too. They come later, from the outbox.
const END_COPYING = `
  WITH newer AS (
    DELETE FROM feed_backlog WHERE ctid = ANY (ARRAY(
      SELECT (SELECT ctid FROM feed_backlog WHERE (occurred_at, game_id, version) = (
        SELECT occurred_at, game_id, version FROM events WHERE game_id = o.game_id AND version = o.version
      )) FROM ${sql.OUTBOX_EVENTS} o
    ))
  )
  UPDATE feed_backfill SET phase = 'numbering'`;

const NUMBER = `
  WITH step AS (
    SELECT * FROM feed_backlog
    WHERE (occurred_at, game_id, version) > (SELECT occurred_at, game_id, version FROM feed_backfill)
    ORDER BY occurred_at, game_id, version LIMIT ${EVENTS_PER_STEP}
  ), numbered AS (${sql.append('step', 'occurred_at, game_id, version')})
  UPDATE feed_backfill SET occurred_at = last.occurred_at, game_id = last.game_id, version = last.version
  FROM (SELECT * FROM step ORDER BY occurred_at DESC, game_id DESC, version DESC LIMIT 1) AS last
  RETURNING 1`;

/** Works in small steps that each commit, so it can be stopped anywhere, and any number of nodes can share it. */
export async function backfill(
  database: Database,
  onProgress: (share: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  for (;;) {
    signal?.throwIfAborted();
    const share = await database.transaction(step, TIMEOUTS);
    if (share === null) return;
    onProgress(share);
  }
}

/** Gives the share that is done, or null if there was nothing to do. */
async function step(connection: Connection): Promise<number | null> {
  await connection.query(sql.LOCK_FEED);
  // Not `to_regclass`, whose cache may not yet know that the lock's last holder dropped the table.
  const exists = "SELECT FROM pg_class WHERE relname = 'feed_backfill' AND pg_table_is_visible(oid)";
  if ((await connection.query(exists)).length === 0) return null;
  // The tables grow faster than the planner learns of it.
  await connection.query('SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off');

  const { phase, streamId, numberedShare } = onlyRow(await connection.query<Progress>(PROGRESS));
  if (phase === 'copying') {
    if ((await connection.query(COPY)).length === 0) await connection.query(END_COPYING);
    return shareBefore(streamId) / 2;
  }
  if ((await connection.query(NUMBER)).length > 0) return 0.5 + numberedShare / 2;
  await connection.query('DROP TABLE feed_backlog, feed_backfill');
  return 1;
}
