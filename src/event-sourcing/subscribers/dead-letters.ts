import type { Connection } from '../../database/database.js';

/** A stream that a subscriber failed on, and has parked so as to go on with the others. */
export interface DeadLetter {
  readonly subscriber: string;
  readonly streamId: string;
  /** In the feed: the entry that failed, and the stream's later ones, which wait behind it. */
  readonly positions: readonly number[];
  readonly reason: string;
}

const SELECT = 'SELECT subscriber, game_id AS "streamId", positions::float8[], reason FROM dead_letters';
const SAVE = `
  INSERT INTO dead_letters (game_id, subscriber, positions, reason)
  SELECT * FROM json_to_recordset($1::json) AS given ("streamId" uuid, subscriber text, positions bigint[], reason text)`;

/** Oldest first. */
export function deadLettersOf(connection: Connection, subscriber: string): Promise<DeadLetter[]> {
  return connection.query(`${SELECT} WHERE subscriber = $1 ORDER BY positions[1]`, [subscriber]);
}

export async function deadLettersAmong(
  connection: Connection,
  subscriber: string,
  streamIds: readonly string[],
): Promise<DeadLetter[]> {
  if (streamIds.length === 0) return [];
  return connection.query(`${SELECT} WHERE subscriber = $1 AND game_id = ANY ($2::uuid[])`, [
    subscriber,
    streamIds,
  ]);
}

/** By subscriber. One that has none is left out. */
export async function countDeadLetters(connection: Connection): Promise<Map<string, number>> {
  const rows = await connection.query<{ subscriber: string; count: number }>(
    'SELECT subscriber, count(*)::integer FROM dead_letters GROUP BY subscriber',
  );
  return new Map(rows.map(({ subscriber, count }) => [subscriber, count]));
}

/** Only under the lock of the subscriber's checkpoint. */
export async function replaceDeadLetters(
  connection: Connection,
  before: readonly DeadLetter[],
  after: readonly DeadLetter[],
): Promise<void> {
  const letter = before[0] ?? after[0];
  if (!letter) return;
  await connection.query('DELETE FROM dead_letters WHERE subscriber = $1 AND game_id = ANY ($2::uuid[])', [
    letter.subscriber,
    [...before, ...after].map(({ streamId }) => streamId),
  ]);
  await connection.query(SAVE, [JSON.stringify(after)]);
}

export async function deleteDeadLetters(connection: Connection, subscriber: string): Promise<void> {
  await connection.query('DELETE FROM dead_letters WHERE subscriber = $1', [subscriber]);
}

export async function renameDeadLetters(connection: Connection, from: string, to: string): Promise<void> {
  await deleteDeadLetters(connection, to);
  await connection.query('UPDATE dead_letters SET subscriber = $2 WHERE subscriber = $1', [from, to]);
}
