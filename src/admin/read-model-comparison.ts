import type { Connection } from '../database/database.js';
import { NO_LOG, type Log } from '../event-sourcing/domain/log.js';
import type { Stream } from '../event-sourcing/domain/stream.js';
import { readEvents } from '../event-sourcing/event-log.js';
import type { ReadModel } from '../event-sourcing/projection.js';
import { finding, firstDifference, quote } from '../games/domain/audit/finding.js';
import type { LogWording } from '../games/domain/audit/log-wording.js';
import type { AuditFinding } from '../schema.generated.js';

/** How a read model's rows for one stream differ from those that its log gives. */
export interface Comparison {
  readonly model: ReadModel;
  /** The rows as they should be. */
  readonly rows: readonly object[];
  readonly findings: readonly AuditFinding[];
  /** Whether it has a row that the log does not give. */
  readonly surplus: boolean;
  /** Whether it has a row with a wrong value. */
  readonly altered: boolean;
}

/** What one read model holds about one stream. */
export interface StoredRows {
  readonly model: ReadModel;
  readonly rows: readonly object[];
}

/** The rows that a read model should hold about a stream. */
export function rowsFrom(history: readonly Stream[], model: ReadModel): object[] {
  return Array.from(lastWrites(history, model).values(), ({ row }) => row);
}

export function compare(
  { model, rows }: StoredRows,
  history: readonly Stream[],
  wording: LogWording,
): Comparison {
  const { table } = model;
  const expected = lastWrites(history, model);
  const stored = new Map(rows.map((row) => [table.keyOf(row), row]));

  const findings: AuditFinding[] = [];
  const fail = (version: number, fault: string, should: string, is: string): void => {
    findings.push(finding('READ_MODEL', version, wording.about(version, fault), should, is));
  };
  let altered = false;
  for (const [key, { row, version }] of expected) {
    const found = stored.get(key);
    stored.delete(key);
    const wrong = found && firstDifference(table.valuesOf(row), table.valuesOf(found));
    if (!found) fail(version, "is missing from the server's lists", table.describe(row), 'none');
    if (!wrong) continue;
    altered = true;
    const should = `${wrong.path} to be ${quote(wrong.expected)} in ${table.describe(row)}`;
    fail(version, "is not the same in the server's lists as in the log", should, quote(wrong.found));
  }
  for (const row of stored.values()) {
    const summary = "The server's lists hold something about this game that is not in its log.";
    findings.push(finding('READ_MODEL', null, summary, 'only rows that the log gives', table.describe(row)));
  }
  const right = Array.from(expected.values(), ({ row }) => row);
  return { model, rows: right, findings, surplus: stored.size > 0, altered };
}

/** By its key, each row as the log leaves it, with the version that wrote it last. */
function lastWrites(
  history: readonly Stream[],
  { projection, table }: ReadModel,
): Map<string, { row: object; version: number }> {
  return new Map(
    history.flatMap((stream) =>
      projection.rows(stream).map((row) => [table.keyOf(row), { row, version: stream.version }]),
    ),
  );
}

/** All that the database holds about one stream, but its secrets. Its log or its rows may be missing. */
export interface StoredStream extends Log {
  readonly streamId: string;
  readonly tables: readonly StoredRows[];
}

/** Reads within a transaction, which must keep the streams from changing. A stream with no trace is left out. */
export async function readStored(
  connection: Connection,
  models: readonly ReadModel[],
  streamIds: readonly string[],
): Promise<StoredStream[]> {
  // A table that has just been emptied or filled misleads the planner into reading all of it for every batch.
  await connection.query('SET LOCAL enable_seqscan = off');
  const logs = await readEvents(connection, new Map(streamIds.map((streamId) => [streamId, 0])));
  const tables: StoredRows[] = [];
  for (const model of models)
    tables.push({ model, rows: await connection.query(model.table.select(), [streamIds]) });

  return streamIds
    .map((streamId) => ({
      streamId,
      ...(logs.get(streamId) ?? NO_LOG),
      tables: tables.map(({ model, rows }) => ({
        model,
        rows: rows.filter((row) => model.table.streamIdOf(row) === streamId),
      })),
    }))
    .filter(({ events, tables }) => events.length > 0 || tables.some(({ rows }) => rows.length > 0));
}
