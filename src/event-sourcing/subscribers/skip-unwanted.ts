import type { Database, Statement } from '../../database/database.js';
import { HEAD_POSITION } from '../feed/feed-sql.js';
import { passesFilter, type EventFilter } from './subscriber.js';

// A subscriber that is further behind reads for itself, in batches.
const MOST_POSITIONS = 10_000;

// The head is checked, since the database may have failed over to an older copy since it was read.
const SKIP: Statement = {
  name: 'skip_unwanted',
  text: `
    WITH subscriber AS MATERIALIZED (
      SELECT name, position, types, "withMetadata" AS keys
      FROM json_to_recordset($1::json) AS given (name text, types text[], "withMetadata" text[]) JOIN checkpoints USING (name)
      WHERE position >= $2::bigint - ${MOST_POSITIONS} AND holder IS NULL AND $2 <= ${HEAD_POSITION}
      FOR UPDATE OF checkpoints SKIP LOCKED
    ), range AS MATERIALIZED (
      SELECT position, game_id, (SELECT type FROM events WHERE game_id = f.game_id AND version = f.version)
      FROM feed f WHERE position > (SELECT min(position) FROM subscriber) AND position <= $2
    ), moved AS (
      UPDATE checkpoints c SET position = $2 FROM subscriber s
      WHERE c.name = s.name AND s.position < $2 AND s.position >= (SELECT coalesce(max(position), 0) FROM erasures)
        AND NOT EXISTS (
          SELECT FROM range r WHERE r.position > s.position AND ${passesFilter('type', 'types', 'keys')}
        )
      RETURNING c.name
    )
    SELECT name FROM moved UNION ALL SELECT name FROM subscriber WHERE position >= $2`,
};

/**
 * Moves up to `head` the checkpoint of each subscriber that wants nothing on the way, and names all that are then there.
 * Most want few events, and this is one look at the feed in place of one each.
 */
export async function skipUnwanted(
  database: Database,
  subscribers: readonly (EventFilter & { readonly name: string })[],
  head: number,
): Promise<string[]> {
  if (subscribers.length === 0) return [];
  const rows = await database.query<{ name: string }>(SKIP, [JSON.stringify(subscribers), head]);
  return rows.map(({ name }) => name);
}
