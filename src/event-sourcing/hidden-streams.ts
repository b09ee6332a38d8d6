import type { Connection } from '../database/database.js';

// Hiding is applied on reading. A stream is hidden if the operator has hidden it, or a player who sits in it.

/** SQL for a few rows: whether the stream with this id may be listed. `id` must name its table. */
export function isShown(id: string): string {
  // Scalar subqueries keep one plan, which looks each row up by index.
  return `(NOT EXISTS (SELECT FROM hidings WHERE hidden) OR coalesce(
    (SELECT true FROM hidings WHERE target_id = ${id} AND hidden LIMIT 1),
    (SELECT true FROM player_seats sat WHERE sat.game_id = ${id}
       AND (SELECT hidden FROM hidings WHERE target_id = sat.player_id LIMIT 1) LIMIT 1)
  ) IS NULL)`;
}

/** SQL for the `game_id` of every stream that some rows of `hidings` cover. */
export function coveredBy(condition: string): string {
  return `(
    SELECT target_id AS game_id FROM hidings WHERE ${condition} UNION ALL
    SELECT sat.game_id FROM hidings JOIN player_seats sat ON sat.player_id = target_id WHERE ${condition}
  )`;
}

export async function hiddenAmong(connection: Connection, streamIds: readonly string[]): Promise<string[]> {
  if (streamIds.length === 0) return [];
  const sql = `SELECT given.id FROM unnest($1::uuid[]) AS given (id) WHERE NOT ${isShown('given.id')}`;
  return (await connection.query<{ id: string }>(sql, [streamIds])).map(({ id }) => id);
}
