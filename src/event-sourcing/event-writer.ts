import type { Connection, Statement } from '../database/database.js';
import type { Entry } from './domain/log.js';
import { EventRow, rowOf } from './event-log.js';
import type { ReadModel } from './projection.js';
import { Table } from './table.js';

/** Writes events, and every read model's rows for them, in one statement. */
export class EventWriter {
  private readonly events = new Table(EventRow);
  private readonly statements = new Map<string, Statement>();

  constructor(private readonly models: readonly ReadModel[]) {}

  write(connection: Connection, entries: readonly Entry[]): Promise<unknown> {
    if (entries.length === 0) return Promise.resolve();
    const events = entries.map(({ stream, sealed }) => rowOf(stream.stored, sealed));
    const changes = this.models.map((model) => rowsOf(model, entries));
    const values = [events, ...changes.filter((rows) => rows.length > 0)].map((rows) => JSON.stringify(rows));
    return connection.query(this.statementFor(changes), values);
  }

  /** A table costs time even if it gets no rows, so there is a statement for each set of tables that comes up. */
  private statementFor(changes: readonly (readonly object[])[]): Statement {
    const name = `append_${changes.map((rows) => Math.sign(rows.length)).join('')}`;
    let statement = this.statements.get(name);
    if (!statement) {
      const changed = this.models.filter((_, index) => changes[index]?.length);
      const parts = changed.map(({ table }, index) => `part${index} AS (${table.upsert(index + 2)})`);
      const withParts = parts.length > 0 ? `WITH ${parts.join(',\n')}` : '';
      statement = { name, text: `${withParts}\n${this.events.insert(1)}` };
      this.statements.set(name, statement);
    }
    return statement;
  }
}

/** One statement may not change a row twice, so only the last version of each is kept. */
function rowsOf({ projection, table }: ReadModel, entries: readonly Entry[]): object[] {
  const rows = new Map<string, object>();
  for (const { stream } of entries)
    for (const row of projection.rows(stream)) rows.set(table.keyOf(row), row);
  return [...rows.values()];
}
