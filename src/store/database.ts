import pg from 'pg';
import type { DataSource } from 'typeorm';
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
  /** Queries that are asked without waiting between them travel together, and run in order. */
  query<Row>(sql: string | Statement, values?: unknown[]): Promise<Row[]>;
}

// A node that freezes in a transaction loses it, and with it the locks on its games.
const BEGIN = `BEGIN;
  SET LOCAL statement_timeout = ${PATIENCE_MS};
  SET LOCAL idle_in_transaction_session_timeout = ${PATIENCE_MS}`;

/** The way to the database, Postgres or embedded. Its errors never quote SQL or data. */
export class Database implements Connection {
  /** When it last failed to answer, by `performance.now()`. */
  awayAt = -Infinity;
  readonly pool: pg.Pool;
  private readonly begin: string;

  constructor(
    readonly source: DataSource,
    /** Where to LISTEN. Null for the embedded database, which no other node can reach. */
    readonly url: string | null,
  ) {
    this.pool = (source.driver as PostgresDriver).master as pg.Pool;
    this.begin = url === null ? 'BEGIN' : BEGIN;
  }

  query<Row>(sql: string | Statement, values?: unknown[]): Promise<Row[]> {
    return this.connect((connection) => connection.query<Row>(sql, values));
  }

  /** The embedded database has one connection: `work` must use the one that it is given, or it waits for ever. */
  transaction<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return this.stepByStep(this.begin, work);
  }

  /** For work on all games at once, which also waits on a file between its statements. */
  longTransaction<T>(isolation: string, work: (connection: Connection) => Promise<T>): Promise<T> {
    const begin = `BEGIN ISOLATION LEVEL ${isolation}; SET LOCAL idle_in_transaction_session_timeout = 0`;
    return this.stepByStep(begin, work, LONG_PATIENCE_MS);
  }

  /**
   * A transaction in two round trips: the queries of `read` go with its BEGIN, and those of `write` with its COMMIT.
   * So each must ask them all before it waits for any. If one fails, Postgres takes the COMMIT for a ROLLBACK.
   */
  readThenWrite<Read, T>(
    read: (connection: Connection) => Promise<Read>,
    write: (connection: Connection, read: Read) => Promise<T>,
  ): Promise<T> {
    return this.orRollBack(async (connection) => {
      const [, found] = await Promise.all([connection.query(this.begin), read(connection)]);
      const [result] = await Promise.all([write(connection, found), connection.query('COMMIT')]);
      return result;
    });
  }

  private stepByStep<T>(
    begin: string,
    work: (connection: Connection) => Promise<T>,
    patienceMs?: number,
  ): Promise<T> {
    return this.orRollBack(async (connection) => {
      await connection.query(begin);
      const result = await work(connection);
      await connection.query('COMMIT');
      return result;
    }, patienceMs);
  }

  private orRollBack<T>(work: (connection: Connection) => Promise<T>, patienceMs?: number): Promise<T> {
    return this.connect(async (connection) => {
      try {
        return await work(connection);
      } catch (error) {
        // If this fails too, the connection is gone, and the transaction with it.
        await connection.query('ROLLBACK').catch(ignore);
        throw error;
      }
    }, patienceMs);
  }

  private async connect<T>(work: (connection: Connection) => Promise<T>, patienceMs?: number): Promise<T> {
    const client = await this.pool.connect().catch(() => Promise.reject(this.noted(unavailable())));
    const { stream } = client.connection;
    const query = async <Row>(sql: string | Statement, values: unknown[] = []): Promise<Row[]> => {
      const { name, text } = typeof sql === 'string' ? { name: undefined, text: sql } : sql;
      const config = { name, text, values, query_timeout: patienceMs };
      stream.cork();
      process.nextTick(() => stream.uncork());
      try {
        return (await client.query(config)).rows as Row[];
      } catch (error) {
        // After a time-out the connection may still be busy, so it must not go back to the pool.
        if (!(error instanceof pg.DatabaseError)) void client.end();
        throw this.noted(withoutDetails(error));
      }
    };
    // A lost connection also fails its queries, which is where it is dealt with.
    client.on('error', ignore);
    try {
      return await work({ query });
    } finally {
      client.off('error', ignore).release();
    }
  }

  private noted(error: Error): Error {
    if (error instanceof Refusal) this.awayAt = performance.now();
    return error;
  }
}

/** Of a query that always gives one. */
export function onlyRow<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('A query that always gives a row gave none.');
  return row;
}

function ignore(): void {}
