import pg from 'pg';
import { QueryFailedError, type DataSource, type EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { Refusal } from '../rules/refusal.js';
import { unavailable, withoutDetails } from './errors.js';

/** How long the database may take over a connection or a statement before it counts as away. */
export const PATIENCE_MS = 5000;
/** Work that had waited this long when the database failed to answer fails too, as it would only wait as long again. */
export const WAIT_IN_OUTAGE_MS = 1000;
const LONG_PATIENCE_MS = 300_000;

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
  /** When it last failed to answer, by `performance.now()`. */
  awayAt = -Infinity;

  constructor(
    readonly source: DataSource,
    /** Where to LISTEN. Null for the embedded database, which no other node can reach. */
    readonly url: string | null,
  ) {}

  get pool(): pg.Pool {
    return (this.source.driver as PostgresDriver).master as pg.Pool;
  }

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
  async connect<T>(work: (connection: Connection) => Promise<T>, patienceMs?: number): Promise<T> {
    const runner = this.source.createQueryRunner();
    const client = (await runner
      .connect()
      .catch(() => Promise.reject(this.noted(unavailable())))) as pg.Client;
    const failed = (error: unknown): Error => {
      // After a time-out the connection may still be busy, so it must not go back to the pool.
      if (!(error instanceof pg.DatabaseError)) void client.end();
      return this.noted(withoutDetails(error));
    };
    try {
      return await work({
        manager: runner.manager,
        query: async <Row>(sql: string | Statement, values: unknown[] = []) => {
          const config = {
            ...(typeof sql === 'string' ? { text: sql } : sql),
            values,
            query_timeout: patienceMs,
          };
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
    return this.within(this.url === null ? 'BEGIN' : BEGIN, work);
  }

  /** For work on all games at once, which also waits on a file between its statements. */
  longTransaction<T>(isolation: string, work: (connection: Connection) => Promise<T>): Promise<T> {
    const begin = `BEGIN ISOLATION LEVEL ${isolation}; SET LOCAL idle_in_transaction_session_timeout = 0`;
    return this.within(begin, work, LONG_PATIENCE_MS);
  }

  private noted(error: Error): Error {
    if (error instanceof Refusal) this.awayAt = performance.now();
    return error;
  }

  private within<T>(
    begin: string,
    work: (connection: Connection) => Promise<T>,
    patienceMs?: number,
  ): Promise<T> {
    return this.connect(async (connection) => {
      try {
        await connection.query(begin);
        const result = await work(connection);
        await connection.query('COMMIT');
        return result;
      } catch (error) {
        // If this fails too, the connection is gone, and the transaction with it.
        await connection.query('ROLLBACK').catch(() => undefined);
        throw error;
      }
    }, patienceMs);
  }
}
