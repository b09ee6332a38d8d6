import type { Connection } from '../database/database.js';
import type { Log } from '../event-sourcing/domain/log.js';
import { readLogs } from '../event-sourcing/event-log.js';
import type { IdPage } from '../games/finished-games.js';
import { cutLogs, type Cut } from './feed-backup.js';

export const LOWEST_ID = '00000000-0000-0000-0000-000000000000';
/** A batch's streams are locked together, and on the embedded database all others wait for it too. */
export const BATCH = 25;

export interface LogPage {
  readonly logs: Log[];
  readonly next: string | null;
  /** Missing if the database has no feed yet. */
  readonly cut?: Cut | undefined;
}

/** Pages through the streams that have a row in any of these tables. */
export async function idsFrom(
  connection: Connection,
  tables: readonly string[],
  streamId: string,
): Promise<IdPage> {
  const firstOf = (table: string): string =>
    `(SELECT DISTINCT game_id FROM ${table} WHERE game_id >= $1 ORDER BY 1 LIMIT $2)`;
  const listing = `SELECT game_id FROM (${tables.map(firstOf).join(' UNION ')}) AS ids ORDER BY 1 LIMIT $2`;
  const rows = await connection.query<{ game_id: string }>(listing, [streamId, BATCH + 1]);
  const streamIds = rows.map((row) => row.game_id);
  return { streamIds: streamIds.slice(0, BATCH), next: streamIds[BATCH] ?? null };
}

export async function logsFrom(connection: Connection, streamId: string, cut?: Cut): Promise<LogPage> {
  const { streamIds, next } = await idsFrom(connection, ['events'], streamId);
  const logs = [...(await readLogs(connection, streamIds)).values()];
  return { logs: cut ? await cutLogs(connection, logs, cut) : logs, next, cut };
}
