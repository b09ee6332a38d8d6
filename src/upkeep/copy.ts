import { finding, firstDifference, quote } from '../rules/audit/finding.js';
import type { GameEvent } from '../rules/chain.js';
import type { Game } from '../rules/game.js';
import type { AuditFinding } from '../schema.generated.js';
import type { Connection } from '../store/database.js';
import { readEvents } from '../store/log.js';
import type { ReadModel } from '../store/projection.js';

/** What one read model holds about one game, beside what the log says that it should. */
export class Copy {
  constructor(
    readonly model: ReadModel,
    readonly stored: readonly object[],
  ) {}

  /** Each row as the log leaves it, by its key, with the version that wrote it last. */
  expected(history: readonly Game[]): Map<string, { row: object; version: number }> {
    const { projection, table } = this.model;
    return new Map(
      history.flatMap((game) =>
        projection.rows(game).map((row) => [table.keyOf(row), { row, version: game.version }]),
      ),
    );
  }

  check(history: readonly Game[]): AuditFinding[] {
    const { table } = this.model;
    const expected = this.expected(history);
    const stored = new Map(this.stored.map((row) => [table.keyOf(row), row]));

    const wrong = Array.from(expected).flatMap(([key, { row, version }]) => {
      const found = stored.get(key);
      if (!found)
        return finding('READ_MODEL', version, `a row in the table ${table.name} for this event`, 'none');
      const difference = firstDifference(table.valuesOf(row), table.valuesOf(found));
      if (!difference) return [];
      const should = `${difference.path} in the table ${table.name} to be ${quote(difference.expected)}`;
      return finding('READ_MODEL', version, should, quote(difference.found));
    });
    const surplus = Array.from(stored.keys())
      .filter((key) => !expected.has(key))
      .map((key) =>
        finding(
          'READ_MODEL',
          null,
          `only rows that the log gives in the table ${table.name}`,
          `one with the key (${key})`,
        ),
      );
    return [...wrong, ...surplus];
  }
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
      copies: tables.map(
        ({ model, rows }) =>
          new Copy(
            model,
            rows.filter((row) => row.gameId === gameId),
          ),
      ),
    }))
    .filter(({ events, copies }) => events.length > 0 || copies.some(({ stored }) => stored.length > 0));
}
