import type { Connection } from '../database/database.js';

export interface FinishedFilter {
  /** Finished then or later. Times are in ISO 8601. */
  readonly since?: string | undefined;
  readonly before?: string | undefined;
  /** Leaves out dailies and the games of tournaments. */
  readonly exceptArranged?: boolean;
}

/** Some ids, ascending from one, and the id to go on from. */
export interface IdPage {
  readonly streamIds: string[];
  readonly next: string | null;
}

// A page may be short or empty, so that no one read is slow.
const SCANNED = 500;

// No table has every game's end. A game is finished when it has no deadline left, and that was at its last event.
const FINISHED = `
  WITH scanned AS MATERIALIZED (SELECT * FROM deadlines WHERE game_id >= $1 ORDER BY game_id LIMIT ${SCANNED + 1})
  SELECT game_id AS id, CASE WHEN due_at IS NULL THEN (
    SELECT type = ANY ($2) AND NOT ($5 AND coalesce(sealed -> 'metadata' ? 'arranged', false))
    FROM events WHERE game_id = scanned.game_id AND version = 1
  ) AND (
    SELECT occurred_at >= $3 AND occurred_at < $4 FROM events WHERE game_id = scanned.game_id ORDER BY version DESC LIMIT 1
  ) END AS fits
  FROM scanned ORDER BY game_id`;

/** Pages through the finished games, listed or not. `openings` are the types of event by which a game is created. */
export async function finishedGamesFrom(
  connection: Connection,
  gameId: string,
  openings: readonly string[],
  { since = '-infinity', before = 'infinity', exceptArranged = false }: FinishedFilter,
): Promise<IdPage> {
  const values = [gameId, openings, since, before, exceptArranged];
  const rows = await connection.query<{ id: string; fits: boolean | null }>(FINISHED, values);
  return {
    streamIds: rows.slice(0, SCANNED).flatMap(({ id, fits }) => (fits ? id : [])),
    next: rows[SCANNED]?.id ?? null,
  };
}
