import pg from 'pg';
import { QueryFailedError, type DataSource, type EntityManager } from 'typeorm';
import { unavailable, withoutDetails } from './errors.js';

/** How long the database may take over a connection or a statement before it counts as away. */
export const PATIENCE_MS = 5000;

/** SQL that is prepared once for each connection. */
export interface Statement {
  readonly name: string;
  readonly text: string;
}

export interface Connection {
  readonly manager: EntityManager;
  query<Row>(sql: string | Statement, values?: unknown[]): Promise<Row[]>;
}

// A node that freezes in a transaction loses it, and with it the locks on its games.
const BEGIN = `BEGIN;
  SET LOCAL statement_timeout = ${PATIENCE_MS};
  SET LOCAL idle_in_transaction_session_timeout = ${PATIENCE_MS}`;

/** The way to the database, Postgres or embedded. Its errors never quote SQL or data. */
export class Database {
  constructor(
    readonly source: DataSource,
    /** Null for the embedded database, which no other node can reach. */
    readonly url: string | null,
  ) {}

  query<Row>(sql: string | Statement, values?: unknown[]): Promise<Row[]> {
    return this.connect((connection) => connection.query<Row>(sql, values));
  }

  /** Runs a query that always gives one row. */
  async one<Row>(sql: string, values?: unknown[]): Promise<Row> {
    const [row] = await this.query<Row>(sql, values);
    if (row === undefined) throw new Error('A query that always gives a row gave none.');
    return row;
  }

  /** The embedded database has one connection: `work` must use the one that it is given, or it waits for ever. */
  async connect<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const runner = this.source.createQueryRunner();
    const client = (await runner.connect().catch(() => Promise.reject(unavailable()))) as pg.Client;
    const failed = (error: unknown): Error => {
      // After a time-out the connection may still be busy, so it must not go back to the pool.
      if (!(error instanceof pg.DatabaseError)) void client.end();
      return withoutDetails(error);
    };
    try {
      return await work({
        manager: runner.manager,
        query: async <Row>(sql: string | Statement, values: unknown[] = []) => {
          const config = typeof sql === 'string' ? { text: sql, values } : { ...sql, values };
          const { rows } = await client
            .query(config)
            .catch((error: unknown) => Promise.reject(failed(error)));
          return rows as Row[];
        },
      });
    } catch (error) {
      throw error instanceof QueryFailedError ? failed(error.driverError) : error;
    } finally {
      await runner.release();
    }
  }

  transaction<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return this.connect(async (connection) => {
      try {
        await connection.query(this.url === null ? 'BEGIN' : BEGIN);
        const result = await work(connection);
        await connection.query('COMMIT');
        return result;
      } catch (error) {
        // If this fails too, the connection is gone, and the transaction with it.
        await connection.query('ROLLBACK').catch(() => undefined);
        throw error;
      }
    });
  }
}
