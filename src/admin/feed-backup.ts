import { hasTable, onlyRow, type Connection } from '../database/database.js';
import { idOf, type Log } from '../event-sourcing/domain/log.js';
import { isoTime } from '../event-sourcing/event-log.js';
import { OUTBOX_EVENTS } from '../event-sourcing/feed/feed-sql.js';
import type { FeedRow } from './backup-format.js';

/** The point in the feed at which a backup is made. */
export interface Cut {
  readonly position: number;
  /** False if the sequencer could not run. Then acknowledged events may lack positions, and none is left out. */
  readonly isSequenced: boolean;
}

/** Some rows of the feed, and the position to go on after. */
export interface FeedRowPage {
  readonly rows: FeedRow[];
  readonly next: number | null;
}

const ROWS_PER_PAGE = 1000;

const FIRST_AFTER_CUT = `
  SELECT game_id AS "streamId", min(version) AS version FROM (
    SELECT game_id, version FROM feed WHERE position > $2 AND position NOT IN (SELECT position FROM erasures WHERE position > $2)
    UNION ALL ${OUTBOX_EVENTS}
  ) AS later WHERE game_id = ANY ($1::uuid[]) GROUP BY game_id`;

const rowsWhere = (position: string, condition: string): string => `
  SELECT coalesce(json_agg(r), '[]') AS rows FROM (
    SELECT ${position} AS position, f.game_id AS "streamId", f.version, listed, opened_with AS "openedWith", checksum,
           (SELECT json_build_object('hash', hash, 'erasedAt', ${isoTime('erased_at')})
            FROM erasures WHERE position = f.position) AS erasure
    FROM feed f WHERE ${condition} ORDER BY f.position
  ) r`;
const ROWS_BETWEEN = rowsWhere('f.position', 'f.position > $1 AND f.position <= $2');
const ERASURES_AFTER = rowsWhere(
  'NULL::bigint',
  'f.position = ANY (ARRAY(SELECT position FROM erasures WHERE position > $1))',
);

/** False for a database that is not yet upgraded. */
export function hasFeed(connection: Connection): Promise<boolean> {
  return hasTable(connection, 'feed_outbox');
}

/** Logs that have just been read, as they stood at the cut. */
export async function cutLogs(connection: Connection, logs: Log[], cut: Cut): Promise<Log[]> {
  if (!cut.isSequenced) return logs;
  const later = await connection.query<{ streamId: string; version: number }>(FIRST_AFTER_CUT, [
    logs.map(idOf),
    cut.position,
  ]);
  return logs.flatMap((log) => {
    const first = later.find(({ streamId }) => streamId === idOf(log))?.version ?? Infinity;
    const events = log.events.filter(({ version }) => version < first);
    return events.length > 0 ? [{ events, sealed: log.sealed.slice(0, events.length) }] : [];
  });
}

/** The last page has the erasures that came after the cut, with no positions: their streams may be missing from the backup. */
export async function feedAfter(connection: Connection, after: number, cut: Cut): Promise<FeedRowPage> {
  const next = after < cut.position ? Math.min(after + ROWS_PER_PAGE, cut.position) : null;
  const { rows } = onlyRow(
    await (next === null
      ? connection.query<{ rows: FeedRow[] }>(ERASURES_AFTER, [after])
      : connection.query<{ rows: FeedRow[] }>(ROWS_BETWEEN, [after, next])),
  );
  return { rows, next };
}
