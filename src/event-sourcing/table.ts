import { getMetadataArgsStorage } from 'typeorm';

export type Entity<Row extends object = object> = new () => Row;

interface Column {
  readonly name: string;
  readonly property: string;
  readonly type: string;
  readonly isPrimary: boolean;
}

/** The column that holds the stream's id, in the log and in every inline projection's table. */
const STREAM_COLUMN = 'game_id';

/** SQL for one entity's table. Rows go in as a JSON array, in the parameter with the given number. */
export class Table {
  readonly name: string;
  private readonly columns: readonly Column[];
  private readonly primary: readonly Column[];

  constructor(entity: Entity) {
    const metadata = getMetadataArgsStorage();
    this.name = metadata.filterTables(entity)[0]?.name ?? '';
    this.columns = metadata.filterColumns(entity).map(({ propertyName, options }) => ({
      name: options.name ?? propertyName,
      property: propertyName,
      type: String(options.type),
      isPrimary: options.primary === true,
    }));
    this.primary = this.columns.filter(({ isPrimary }) => isPrimary);
  }

  /** Whether it is known which stream each row belongs to. */
  get hasStreamColumn(): boolean {
    return this.columns.some(({ name, type }) => name === STREAM_COLUMN && type === 'uuid');
  }

  /** The rows of the streams in $1, with the entity's names for their columns. */
  select(): string {
    const columns = this.columns.map(({ name, property }) => `"${name}" AS "${property}"`);
    return `SELECT ${columns.join()} FROM ${this.name} WHERE ${STREAM_COLUMN} = ANY ($1::uuid[])`;
  }

  insert(parameter: number): string {
    const names = this.columns.map(({ name }) => `"${name}"`);
    const fields = this.columns.map(({ property, type }) => `"${property}" ${type}`);
    return `INSERT INTO ${this.name} (${names.join()})
      SELECT * FROM json_to_recordset($${parameter}::json) AS given (${fields.join()})`;
  }

  upsert(parameter: number): string {
    const key = this.primary.map(({ name }) => `"${name}"`);
    const changes = this.columns
      .filter(({ isPrimary }) => !isPrimary)
      .map(({ name }) => `"${name}" = excluded."${name}"`);
    return `${this.insert(parameter)} ON CONFLICT (${key.join()}) DO UPDATE SET ${changes.join()}`;
  }

  keyOf(row: object): string {
    return this.primary.map((column) => String(valueIn(row, column))).join();
  }

  streamIdOf(row: object): string {
    const column = this.columns.find(({ name }) => name === STREAM_COLUMN);
    return String(column && valueIn(row, column));
  }

  /** Names one of a stream's rows, as in "a row for seat 2 in the table standings". */
  describe(row: object): string {
    const within = this.primary
      .filter(({ name }) => name !== STREAM_COLUMN)
      .map((column) => ` for ${column.name} ${String(valueIn(row, column))}`);
    return `a row${within.join('')} in the table ${this.name}`;
  }

  /** What a row gives each column, by the column's name, as JSON would have it. */
  valuesOf(row: object): Record<string, unknown> {
    return Object.fromEntries(
      this.columns.map((column) => {
        const value = valueIn(row, column);
        return [column.name, value instanceof Date ? value.toJSON() : value];
      }),
    );
  }
}

function valueIn(row: object, { property }: Column): unknown {
  return (row as Record<string, unknown>)[property];
}
