import type { Connection } from '../../database/database.js';
import * as sql from './feed-sql.js';
import { SEQUENCE } from './sequencer.js';

/** What is left of an erased stream: when it was erased, and its last event's version and hash. */
export interface Erasure {
  readonly erasedAt: Date;
  readonly version: number;
  readonly headHash: string;
}

const RECORD = `
  WITH last AS (
    SELECT e.hash, e.occurred_at, ${sql.FEED_VALUES}
    FROM unnest($1::uuid[]) AS id,
      LATERAL (SELECT * FROM events WHERE game_id = id ORDER BY version DESC LIMIT 1) e ${sql.JOIN_OPENING}
  ), entry AS (${sql.append('last', 'game_id')} RETURNING position, game_id)
  INSERT INTO erasures (position, game_id, version, hash, erased_at)
  SELECT position, game_id, version, hash, greatest(date_trunc('milliseconds', clock_timestamp()), occurred_at)
  FROM last JOIN entry USING (game_id)`;

/** SQL for whether the stream with this id has been erased, and not restored. */
export function isErased(id: string): string {
  return `(EXISTS (SELECT FROM erasures WHERE game_id = ${id}) AND NOT EXISTS (SELECT FROM events WHERE game_id = ${id}))`;
}

// A stream that has been restored keeps its row, which its `StreamErased` entry needs.
const FIND = `
  SELECT erased_at AS "erasedAt", version, hash AS "headHash" FROM erasures
  WHERE game_id = $1 AND NOT EXISTS (SELECT FROM events WHERE game_id = $1)
  ORDER BY position DESC LIMIT 1`;

/** Adds each stream's `StreamErased` entry, in the transaction that then deletes their events. It holds the feed up until then. */
export async function recordErasures(connection: Connection, streamIds: readonly string[]): Promise<void> {
  await connection.query(sql.LOCK_FEED);
  // Their last events may still be in the outbox.
  while ((await connection.query<{ hasMore: boolean }>(SEQUENCE))[0]?.hasMore);
  await connection.query(RECORD, [streamIds]);
}

export async function findErasure(connection: Connection, streamId: string): Promise<Erasure | null> {
  return (await connection.query<Erasure>(FIND, [streamId]))[0] ?? null;
}

export async function erasedAmong(connection: Connection, streamIds: readonly string[]): Promise<string[]> {
  if (streamIds.length === 0) return [];
  const sql = `SELECT given.id FROM unnest($1::uuid[]) AS given (id) WHERE ${isErased('given.id')}`;
  return (await connection.query<{ id: string }>(sql, [streamIds])).map(({ id }) => id);
}

/** The type of a stream's first event, even if it has been erased. */
export async function openingOf(connection: Connection, streamId: string): Promise<string | undefined> {
  const sql = `
    SELECT type FROM events WHERE game_id = $1 AND version = 1 UNION ALL
    SELECT opened_with FROM erasures e JOIN feed USING (position) WHERE e.game_id = $1`;
  return (await connection.query<{ type: string }>(sql, [streamId]))[0]?.type;
}
