import { finding, firstDifference, quote } from '../games/domain/audit/finding.js';
import { LogWording } from '../games/domain/audit/log-wording.js';
import type { GameEvent } from '../event-sourcing/domain/event.js';
import type { Game } from '../event-sourcing/domain/stream.js';
import type { AuditFinding } from '../schema.generated.js';
import type { Connection } from '../database/database.js';
import { readEvents } from '../event-sourcing/event-log.js';
import type { ReadModel } from '../event-sourcing/projection.js';

/** How a read model's rows for one game differ from those that its log gives. */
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

/** What one read model holds about one game. */
export interface Copy {
  readonly model: ReadModel;
  readonly rows: readonly object[];
}

/** The rows that a read model should hold about a game. */
export function rowsFrom(history: readonly Game[], model: ReadModel): object[] {
  return Array.from(lastWrites(history, model).values(), ({ row }) => row);
}

export function compare({ model, rows }: Copy, history: readonly Game[]): Comparison {
  const { table } = model;
  const expected = lastWrites(history, model);
  const stored = new Map(rows.map((row) => [table.keyOf(row), row]));

  const wording = new LogWording(history.map(({ event }) => event));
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
  history: readonly Game[],
  { projection, table }: ReadModel,
): Map<string, { row: object; version: number }> {
  return new Map(
    history.flatMap((game) =>
      projection.rows(game).map((row) => [table.keyOf(row), { row, version: game.version }]),
    ),
  );
}

/** All that the database publicly holds about one game. Either part may be missing. */
export interface Stored {
  readonly gameId: string;
  readonly events: readonly GameEvent[];
  readonly copies: readonly Copy[];
}

/** Reads within a transaction, which must see to it that the games stand still. A game with no trace is left out. */
export async function readStored(
  connection: Connection,
  models: readonly ReadModel[],
  gameIds: readonly string[],
): Promise<Stored[]> {
  // A table that has just been emptied or filled misleads the planner into reading all of it for every batch.
  await connection.query('SET LOCAL enable_seqscan = off');
  const logs = await readEvents(connection, new Map(gameIds.map((gameId) => [gameId, 0])));
  const tables: { model: ReadModel; rows: { gameId: string }[] }[] = [];
  for (const model of models)
    tables.push({ model, rows: await connection.query(model.table.select(), [gameIds]) });

  return gameIds
    .map((gameId) => ({
      gameId,
      events: logs.get(gameId) ?? [],
      copies: tables.map(({ model, rows }) => ({ model, rows: rows.filter((row) => row.gameId === gameId) })),
    }))
    .filter(({ events, copies }) => events.length > 0 || copies.some(({ rows }) => rows.length > 0));
}
