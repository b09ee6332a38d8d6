import { isDeepStrictEqual } from 'node:util';
import { replay, type Game } from '../rules/game.js';
import type { Connection, Database } from '../store/database.js';
import { waitForLocks } from '../store/locks.js';
import { EventRow, readLogs, rowOf, type Log } from '../store/log.js';
import type { ReadModel } from '../store/projection.js';
import { Table } from '../store/table.js';
import { BadBackup, idOf } from './backup-format.js';
import { Copy } from './copy.js';
import { BATCH } from './pages.js';
import { replaceRows } from './rebuilder.js';

/** How many games came to each end. */
export interface Restored {
  added: number;
  /** The target had the start of them. */
  extended: number;
  /** The target had all of them, or more. */
  present: number;
  /** Of those added or extended: their logs do not fold, so they got no read models. */
  unreadable: number;
}

/** Adds a backup's games to a database, with their read models, in one transaction. No event is ever replaced. */
export function restore(
  database: Database,
  models: readonly ReadModel[],
  logs: AsyncIterable<Log>,
): Promise<Restored> {
  const events = new Table(database.source.getMetadata(EventRow));
  const count: Restored = { added: 0, extended: 0, present: 0, unreadable: 0 };
  return database.longTransaction('READ COMMITTED', async (connection) => {
    // The tables grow unseen by the planner, which would go on taking them for small enough to read whole.
    await connection.query('SET LOCAL enable_seqscan = off');
    for await (const batch of batchesOf(logs)) {
      const stored = await storedLogs(connection, batch);
      const rows: EventRow[] = [];
      const histories = new Map<string, Game[]>();
      for (const log of batch) {
        const had = sharedLength(log, stored.get(idOf(log)));
        count[had === 0 ? 'added' : had < log.events.length ? 'extended' : 'present']++;
        if (had === log.events.length) continue;
        rows.push(...log.events.map((event, index) => rowOf(event, log.sealed[index] ?? {})).slice(had));
        const history = folded(log);
        if (history) histories.set(idOf(log), history);
        else count.unreadable++;
      }
      await connection.query(events.insert(1), [JSON.stringify(rows)]);
      const repairs = models.flatMap((model) =>
        Array.from(histories, ([gameId, history]) => ({
          model,
          gameId,
          rows: new Copy(model, []).compare(history).rows,
        })),
      );
      await replaceRows(connection, repairs);
    }
    // Until then, queries would be planned for the tables as they were.
    await connection.query(
      `ANALYZE ${[events, ...models.map(({ table }) => table)].map(({ name }) => name).join()}`,
    );
    return count;
  });
}

/** Only games that are to be extended need their locks, of which a transaction can hold just so many. */
async function storedLogs(connection: Connection, batch: readonly Log[]): Promise<Map<string, Log>> {
  const stored = await readLogs(connection, batch.map(idOf));
  const behind = batch.filter(
    (log) => (stored.get(idOf(log))?.events.length ?? Infinity) < log.events.length,
  );
  if (behind.length === 0) return stored;
  await waitForLocks(connection, behind.map(idOf));
  return readLogs(connection, batch.map(idOf));
}

/** How many of a log's events the target has. One must be the start of the other, sealed data and all. */
function sharedLength(log: Log, stored: Log | undefined): number {
  const length = Math.min(log.events.length, stored?.events.length ?? 0);
  const start = ({ events, sealed }: Log): unknown => [events.slice(0, length), sealed.slice(0, length)];
  if (!stored || isDeepStrictEqual(start(log), start(stored))) return length;
  throw new BadBackup(
    `The target has another game under the id ${idOf(log)}. Restore into an empty database, or erase that game.`,
  );
}

// A log that was tampered with before the backup must not keep every other game from being restored.
function folded({ events }: Log): Game[] | null {
  try {
    return replay(events);
  } catch {
    return null;
  }
}

async function* batchesOf(logs: AsyncIterable<Log>): AsyncGenerator<Log[]> {
  const batch: Log[] = [];
  for await (const log of logs) if (batch.push(log) === BATCH) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}
