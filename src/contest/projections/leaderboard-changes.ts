import { onlyRow, type Connection } from '../../database/database.js';
import { PLACE } from './leaderboard.projection.js';

/** A league's id, or null for the leaderboard of everyone. */
export type Board = string | null;

const DIGESTS = `
  SELECT board, (
    SELECT md5(coalesce(string_agg(top::text, ''), '')) FROM (
      (SELECT * FROM leaderboard WHERE league = board ORDER BY ${PLACE} LIMIT $2)
      UNION ALL
      (SELECT * FROM leaderboard WHERE board IS NULL ORDER BY ${PLACE} LIMIT $2)
    ) AS top
  ) AS digest
  FROM unnest($1::text[]) AS board`;

/** For each board, a value that changes when its first rows do. */
export async function digestsOf(
  connection: Connection,
  boards: readonly Board[],
  rows: number,
): Promise<Map<Board, string>> {
  if (boards.length === 0) return new Map();
  const found = await connection.query<{ board: Board; digest: string }>(DIGESTS, [boards, rows]);
  return new Map(found.map(({ board, digest }) => [board, digest]));
}

/** The boards on which these games have a row. */
export async function boardsOf(connection: Connection, gameIds: readonly string[]): Promise<Set<Board>> {
  if (gameIds.length === 0) return new Set();
  const found = await connection.query<{ league: Board }>(
    'SELECT DISTINCT league FROM leaderboard WHERE game_id = ANY ($1::uuid[])',
    [gameIds],
  );
  return new Set(found.flatMap(({ league }) => [league, null]));
}

/** A value that stays the same for as long as nothing at all is committed. */
export async function currentSnapshot(connection: Connection): Promise<string> {
  const sql = 'SELECT txid_current_snapshot()::text AS snapshot';
  return onlyRow(await connection.query<{ snapshot: string }>(sql)).snapshot;
}
