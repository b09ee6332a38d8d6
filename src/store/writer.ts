import type { DataSource } from 'typeorm';
import type { Game } from '../rules/game.js';
import type { Connection, Statement } from './database.js';
import { EventRow, rowOf, type Sealed } from './log.js';
import { readModelsOf, type Projection, type ReadModel } from './projection.js';
import { Table } from './table.js';

/** One event to append: the game right after it, and what to seal with it. */
export interface Entry {
  readonly game: Game;
  readonly sealed: Sealed;
}

/** Writes events, and every read model's rows for them, in one statement. */
export class Writer {
  private readonly statement: Statement;
  private readonly readModels: readonly ReadModel[];

  constructor(source: DataSource, projections: readonly Projection[]) {
    this.readModels = readModelsOf(source, projections);
    const parts = this.readModels.map(({ table }, index) => `part${index} AS (${table.upsert(index + 2)})`);
    this.statement = {
      name: 'append',
      text: `WITH ${parts.join(',\n')}\n${new Table(source.getMetadata(EventRow)).insert(1)}`,
    };
  }

  async write(connection: Connection, entries: readonly Entry[]): Promise<void> {
    const events = entries.map(({ game, sealed }) => rowOf(game.event, sealed));
    const readModels = this.readModels.map(({ projection, table }) => {
      const rows = entries.flatMap(({ game }) => projection.rows(game));
      // One statement may not change a row twice.
      return [...new Map(rows.map((row) => [table.keyOf(row), row])).values()];
    });
    await connection.query(
      this.statement,
      [events, ...readModels].map((rows) => JSON.stringify(rows)),
    );
  }
}
