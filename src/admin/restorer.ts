import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { RESTORE_LOCK } from '../database/advisory-locks.js';
import { Database, onlyRow, type Connection } from '../database/database.js';
import { idOf, type Log } from '../event-sourcing/domain/log.js';
import { latest, type Stream } from '../event-sourcing/domain/stream.js';
import { Eraser } from '../event-sourcing/eraser.js';
import { readLogs, rowOf, type EventRow } from '../event-sourcing/event-log.js';
import { erasedAmong } from '../event-sourcing/feed/erasures.js';
import { ReadModels, type ReadModel } from '../event-sourcing/projection.js';
import { waitForLocks } from '../event-sourcing/stream-locks.js';
import { StreamTypes } from '../event-sourcing/stream-types.js';
import type { StoredKey } from '../receipts/signing-key.js';
import { Auditor } from './auditor.js';
import { BadBackup, type BackupPart } from './backup-format.js';
import {
  beginFeedRestore,
  dropHalfErased,
  endFeedRestore,
  stageFeedRows,
  type ErasureConflicts,
} from './feed-restore.js';
import { isInUse, restoreKeys, type RestoredKeys } from './key-backup.js';
import { BATCH } from './pages.js';
import { rowsFrom } from './read-model-comparison.js';
import { replaceRows, type Repair } from './rebuilder.js';

/** How many streams had each outcome. */
interface Count {
  added: number;
  /** The target had the start of them. */
  extended: number;
  /** The target had all of them, or more. */
  present: number;
  /** Left out: the target has erased them, or they were erased while the backup ran. */
  erased: number;
  /** Of those added or extended: their logs fail the audit, so they got no read models. */
  invalid: number;
}

export interface Restored extends Count, ErasureConflicts, RestoredKeys {}

export interface RestoreOptions {
  /** Also the streams that the target has erased. */
  readonly includeErased?: boolean | undefined;
  /** Whether a site that is in use is to publish the backup's keys. */
  readonly trustKeys?: boolean | undefined;
}

// Each takes a lock until the commit, and Postgres as installed has 6,400 for everyone.
const MOST_EXTENDED = 4000;

// Not the table's usual insert, which would take a stored JSON null for a missing value.
const INSERT = `
  WITH inserted AS (
    INSERT INTO events (game_id, version, type, occurred_at, data, previous_hash, hash, sealed)
    SELECT "gameId", version, type, "occurredAt", coalesce(data, 'null'), "previousHash", hash, sealed
    FROM json_to_recordset($1::json) AS given (
      "gameId" uuid, version integer, type text, "occurredAt" timestamptz, data jsonb, "previousHash" text, hash text, sealed jsonb
    )
    RETURNING game_id, version, occurred_at
  )
  INSERT INTO restored_events TABLE inserted`;

/** Adds a backup's streams to a database, with their read models, in one transaction. No event is ever replaced. */
@Injectable()
export class Restorer {
  constructor(
    private readonly database: Database,
    private readonly models: ReadModels,
    private readonly types: StreamTypes,
    private readonly auditor: Auditor,
    private readonly eraser: Eraser,
  ) {}

  restore(parts: AsyncIterable<BackupPart>, options: RestoreOptions, settledAt: number): Promise<Restored> {
    const count: Count = { added: 0, extended: 0, present: 0, erased: 0, invalid: 0 };
    return this.database.longTransaction('READ COMMITTED', async (connection) => {
      await refuseSecondRestore(connection);
      await beginFeedRestore(connection);
      const wasInUse = await isInUse(connection);
      let keys: readonly StoredKey[] = [];
      // The tables grow unseen by the planner, which would go on taking them for small enough to read whole.
      await connection.query('SET LOCAL enable_seqscan = off');
      for await (const batch of batchesOf(parts)) {
        if (Array.isArray(batch)) await this.add(connection, batch, options, count);
        else if ('feed' in batch) await stageFeedRows(connection, batch.feed);
        else keys = batch.keys;
      }

      const dropped = await dropHalfErased(connection);
      await this.eraser.deleteRows(connection, dropped);
      count.added -= dropped.length;
      count.erased += dropped.length;
      // The planner's statistics are still those of the tables before the restore.
      await connection.query(`ANALYZE ${this.models.tableNames.join()}`);
      return {
        ...count,
        ...(await restoreKeys(connection, keys, { wasInUse, isTrusted: options.trustKeys ?? false })),
        ...(await endFeedRestore(connection, settledAt)),
      };
    });
  }

  private async add(
    connection: Connection,
    batch: readonly Log[],
    options: RestoreOptions,
    count: Count,
  ): Promise<void> {
    const stored = await storedLogs(connection, batch);
    // Asked second, so that a stream which is erased just now is not taken for one that was never here.
    const erased = options.includeErased ? [] : await erasedAmong(connection, batch.map(idOf));
    count.erased += erased.length;
    const rows: EventRow[] = [];
    const repairs: Repair[] = [];
    for (const log of batch.filter((each) => !erased.includes(idOf(each)))) {
      const had = sharedLength(log, stored.get(idOf(log)));
      count[had === 0 ? 'added' : had < log.events.length ? 'extended' : 'present']++;
      if (had === log.events.length) continue;
      rows.push(...log.events.map((event, index) => rowOf(event, log.sealed[index] ?? {})).slice(had));
      // A log that was tampered with may give rows that no table takes, and must not keep out every other stream.
      if (this.auditor.auditLog(log.events).valid)
        repairs.push(...repairsFor(this.types.fold(log), this.models.all));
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
}

// Neither would see the other's streams until it tried to add them too.
async function refuseSecondRestore(connection: Connection): Promise<void> {
  const sql = `SELECT pg_try_advisory_xact_lock(${RESTORE_LOCK}) AS "isOnly"`;
  if (!onlyRow(await connection.query<{ isOnly: boolean }>(sql)).isOnly)
    throw new BadBackup('Another restore into this database is running. Try again when it has ended.');
}

function repairsFor(history: readonly Stream[], models: readonly ReadModel[]): Repair[] {
  const { streamId } = latest(history);
  return models.map((model) => ({ model, streamId, rows: rowsFrom(history, model) }));
}

/** Only streams that are to be extended need their locks. */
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
    `The target has another game under the id ${idOf(log)}. Restore into an empty database, or erase that game and add --include-erased.`,
  );
}

async function* batchesOf(
  parts: AsyncIterable<BackupPart>,
): AsyncGenerator<Log[] | Exclude<BackupPart, Log>> {
  const batch: Log[] = [];
  for await (const part of parts) {
    if (!('events' in part)) yield part;
    else if (batch.push(part) === BATCH) yield batch.splice(0);
  }
  if (batch.length > 0) yield batch;
}
