import type { DataSource, EntityMetadata } from 'typeorm';
import type { Game } from '../rules/game.js';
import type { Connection, Statement } from './database.js';
import { EventRow, rowOf, type Sealed } from './log.js';
import type { Projection } from './projection.js';

/** One event to append: the game right after it, and what to seal with it. */
export interface Entry {
  readonly game: Game;
  readonly sealed: Sealed;
}

/** Writes events, and every read model's rows for them, in one statement. */
export class Writer {
  private readonly statement: Statement;
  private readonly readModels: readonly { projection: Projection; table: EntityMetadata }[];

  constructor(source: DataSource, projections: readonly Projection[]) {
    this.readModels = projections.map((projection) => ({
      projection,
      table: source.getMetadata(projection.entity),
    }));
    const parts = this.readModels.map(({ table }, index) => `part${index} AS (${upsert(table, index + 2)})`);
    this.statement = {
      name: 'append',
      text: `WITH ${parts.join(',\n')}\n${insert(source.getMetadata(EventRow), 1)}`,
    };
  }

  async write(connection: Connection, entries: readonly Entry[]): Promise<void> {
    const events = entries.map(({ game, sealed }) => rowOf(game.event, sealed));
    const readModels = this.readModels.map(({ projection, table }) =>
      latestByKey(
        table,
        entries.flatMap(({ game }) => projection.rows(game)),
      ),
    );
    await connection.query(
      this.statement,
      [events, ...readModels].map((rows) => JSON.stringify(rows)),
    );
  }
}

/** Inserts the rows in a JSON parameter. Columns that the entity does not insert get their defaults. */
function insert({ tableName, columns }: EntityMetadata, parameter: number): string {
  const given = columns.filter(({ isInsert }) => isInsert);
  const names = given.map(({ databaseName }) => `"${databaseName}"`);
  const fields = given.map(({ propertyName, type }) => `"${propertyName}" ${String(type)}`);
  return `INSERT INTO ${tableName} (${names.join()})
    SELECT * FROM json_to_recordset($${parameter}::json) AS given (${fields.join()})`;
}

function upsert(table: EntityMetadata, parameter: number): string {
  const key = table.primaryColumns.map(({ databaseName }) => `"${databaseName}"`);
  const changes = table.columns
    .filter(({ isPrimary }) => !isPrimary)
    .map(({ databaseName }) => `"${databaseName}" = excluded."${databaseName}"`);
  return `${insert(table, parameter)} ON CONFLICT (${key.join()}) DO UPDATE SET ${changes.join()}`;
}

// One statement may not change a row twice.
function latestByKey({ primaryColumns }: EntityMetadata, rows: readonly object[]): object[] {
  const keyOf = (row: object): string =>
    primaryColumns.map((column) => String(column.getEntityValue(row))).join();
  return [...new Map(rows.map((row) => [keyOf(row), row])).values()];
}
