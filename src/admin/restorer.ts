import { isDeepStrictEqual } from 'node:util';
import { auditWhole } from '../games/domain/audit/verifier.js';
import { replay } from '../event-sourcing/domain/stream.js';
import { onlyRow, type Connection, type Database } from '../database/database.js';
import { RESTORE_LOCK, waitForLocks } from '../event-sourcing/stream-locks.js';
import { readLogs, rowOf, type EventRow, type Log } from '../event-sourcing/event-log.js';
import type { ReadModel } from '../event-sourcing/projection.js';
import { BadBackup, idOf } from './backup-format.js';
import { rowsFrom } from './read-model-comparison.js';
import { BATCH } from './pages.js';
import { replaceRows, type Repair } from './rebuilder.js';

/** How many games came to each end. */
export interface Restored {
  added: number;
  /** The target had the start of them. */
  extended: number;
  /** The target had all of them, or more. */
  present: number;
  /** Of those added or extended: their logs fail the audit, so they got no read models. */
  invalid: number;
}

// Each takes a lock until the commit, and Postgres as installed has 6,400 for everyone.
const MOST_EXTENDED = 4000;

// Not the table's usual insert, which would take a stored JSON null for a missing value.
const INSERT = `
  INSERT INTO events (game_id, version, type, occurred_at, data, previous_hash, hash, sealed)
  SELECT "gameId", version, type, "occurredAt", coalesce(data, 'null'), "previousHash", hash, sealed
  FROM json_to_recordset($1::json) AS given (
    "gameId" uuid, version integer, type text, "occurredAt" timestamptz, data jsonb, "previousHash" text, hash text, sealed jsonb
  )`;

/** Adds a backup's games to a database, with their read models, in one transaction. No event is ever replaced. */
export function restore(
  database: Database,
  models: readonly ReadModel[],
  logs: AsyncIterable<Log>,
): Promise<Restored> {
  const count: Restored = { added: 0, extended: 0, present: 0, invalid: 0 };
  return database.longTransaction('READ COMMITTED', async (connection) => {
    await refuseSecondRestore(connection);
    // The tables grow unseen by the planner, which would go on taking them for small enough to read whole.
    await connection.query('SET LOCAL enable_seqscan = off');
    for await (const batch of batchesOf(logs)) {
      const stored = await storedLogs(connection, batch);
      const rows: EventRow[] = [];
      const repairs: Repair[] = [];
      for (const log of batch) {
        const had = sharedLength(log, stored.get(idOf(log)));
        count[had === 0 ? 'added' : had < log.events.length ? 'extended' : 'present']++;
        if (had === log.events.length) continue;
        rows.push(...log.events.map((event, index) => rowOf(event, log.sealed[index] ?? {})).slice(had));
        // A log that was tampered with may give rows that no table takes, and must not keep out every other game.
        if (auditWhole(log.events).valid) repairs.push(...repairsFor(log, models));
        else count.invalid++;
      }
      if (count.extended > MOST_EXTENDED) {
        throw new BadBackup(
          `It would bring more than ${MOST_EXTENDED.toLocaleString('en')} games up to date. Restore into an empty database.`,
        );
      }
      await connection.query(INSERT, [JSON.stringify(rows)]);
      await replaceRows(connection, repairs);
    }
    // Until then, queries would be planned for the tables as they were.
    await connection.query(`ANALYZE events, ${models.map(({ table }) => table.name).join()}`);
    return count;
  });
}

// Neither would see the other's games until it tried to add them too.
async function refuseSecondRestore(connection: Connection): Promise<void> {
  const sql = `SELECT pg_try_advisory_xact_lock(${RESTORE_LOCK}) AS "isOnly"`;
  if (!onlyRow(await connection.query<{ isOnly: boolean }>(sql)).isOnly)
    throw new BadBackup('Another restore into this database is running. Try again when it has ended.');
}

function repairsFor(log: Log, models: readonly ReadModel[]): Repair[] {
  const history = replay(log.events);
  return models.map((model) => ({ model, gameId: idOf(log), rows: rowsFrom(history, model) }));
}

/** Only games that are to be extended need their locks. */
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

async function* batchesOf(logs: AsyncIterable<Log>): AsyncGenerator<Log[]> {
  const batch: Log[] = [];
  for await (const log of logs) if (batch.push(log) === BATCH) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}
