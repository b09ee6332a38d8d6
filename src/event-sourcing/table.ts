import type { EntityMetadata } from 'typeorm';

type Column = EntityMetadata['columns'][number];

/** SQL for one entity's table. Rows go in as a JSON array, in the parameter with the given number. */
export class Table {
  readonly name: string;
  /** The columns that a row gives. The rest have defaults. */
  private readonly given: readonly Column[];

  constructor(private readonly metadata: EntityMetadata) {
    this.name = metadata.tableName;
    this.given = metadata.columns.filter(({ isInsert }) => isInsert);
  }

  /** The rows of the games in $1, with the entity's names for their columns. */
  select(): string {
    const columns = this.given.map(
      ({ databaseName, propertyName }) => `"${databaseName}" AS "${propertyName}"`,
    );
    return `SELECT ${columns.join()} FROM ${this.name} WHERE game_id = ANY ($1::uuid[])`;
  }

  insert(parameter: number, columns: 'given' | 'all' = 'given'): string {
    const filled = columns === 'all' ? this.metadata.columns : this.given;
    const names = filled.map(({ databaseName }) => `"${databaseName}"`);
    const fields = filled.map(({ propertyName, type }) => `"${propertyName}" ${String(type)}`);
    return `INSERT INTO ${this.name} (${names.join()})
      SELECT * FROM json_to_recordset($${parameter}::json) AS given (${fields.join()})`;
  }

  upsert(parameter: number): string {
    const key = this.metadata.primaryColumns.map(({ databaseName }) => `"${databaseName}"`);
    const changes = this.metadata.columns
      .filter(({ isPrimary }) => !isPrimary)
      .map(({ databaseName }) => `"${databaseName}" = excluded."${databaseName}"`);
    return `${this.insert(parameter)} ON CONFLICT (${key.join()}) DO UPDATE SET ${changes.join()}`;
  }

  keyOf(row: object): string {
    return this.metadata.primaryColumns.map((column) => String(column.getEntityValue(row))).join();
  }

  /** Names one of a game's rows, as in "a row for seat 2 in the table standings". */
  describe(row: object): string {
    const within = this.metadata.primaryColumns
      .filter(({ databaseName }) => databaseName !== 'game_id')
      .map((column) => ` for ${column.databaseName} ${String(column.getEntityValue(row))}`);
    return `a row${within.join('')} in the table ${this.name}`;
  }

  /** What a row gives each column, by the column's name, as JSON would have it. */
  valuesOf(row: object): Record<string, unknown> {
    return Object.fromEntries(
      this.given.map((column) => {
        const value: unknown = column.getEntityValue(row);
        return [column.databaseName, value instanceof Date ? value.toJSON() : value];
      }),
    );
  }
}
