import type { Connection } from '../../database/database.js';
import { CHECKSUM_LENGTH } from './cursor.js';
import * as sql from './feed-sql.js';
import { SEQUENCE } from './sequencer.js';

/** What is left of an erased stream: when it was erased, and its last event's version and hash. */
export interface Erasure {
  readonly erasedAt: Date;
  readonly version: number;
  readonly headHash: string;
}

// The checksum is the other end of the hash, so that no cursor stands for both the erasure and the last event.
const RECORD = `
  WITH last AS (
    SELECT ${sql.HEAD_POSITION} + 1 AS position, e.hash, e.occurred_at, ${sql.FEED_VALUES}
    FROM (SELECT * FROM events WHERE game_id = $1 ORDER BY version DESC LIMIT 1) e ${sql.JOIN_OPENING}
  ), entry AS (
    INSERT INTO feed (position, ${sql.FEED_COLUMNS})
    SELECT position, game_id, version, listed, opened_with, right(hash, ${CHECKSUM_LENGTH}) FROM last
  )
  INSERT INTO erasures (position, game_id, version, hash, erased_at)
  SELECT position, game_id, version, hash, greatest(date_trunc('milliseconds', clock_timestamp()), occurred_at) FROM last`;

// A stream that has been restored keeps its row, which its `StreamErased` entry needs.
const FIND = `
  SELECT erased_at AS "erasedAt", version, hash AS "headHash" FROM erasures
  WHERE game_id = $1 AND NOT EXISTS (SELECT FROM events WHERE game_id = $1)
  ORDER BY position DESC LIMIT 1`;

/** Adds a stream's `StreamErased` entry, in the transaction that then deletes its events. It holds the feed up until then. */
export async function recordErasure(connection: Connection, streamId: string): Promise<void> {
  await connection.query(sql.LOCK_FEED);
  // The stream's last events may still be in the outbox.
  while ((await connection.query<{ hasMore: boolean }>(SEQUENCE))[0]?.hasMore);
  await connection.query(RECORD, [streamId]);
}

export async function findErasure(connection: Connection, streamId: string): Promise<Erasure | null> {
  return (await connection.query<Erasure>(FIND, [streamId]))[0] ?? null;
}
