import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import type { DataSource } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { CannotWrite, errorFor, Outage, TableLocked } from './errors.js';
import {
  ADMIN_TIMEOUTS,
  BACKGROUND_TIMEOUTS,
  begin,
  BULK_TIMEOUTS,
  REQUEST_TIMEOUTS,
  type Isolation,
  type Timeouts,
} from './transaction-settings.js';

/** When the database fails to answer, work that has been queued for this long fails too, without a try of its own. */
export const WAIT_IN_OUTAGE_MS = 1000;
/** How long work that met a locked table pauses, holding no connection, before it tries again. */
export const LOCKED_PAUSE_MS = 250;
// A read that waits keeps its place in its address's queue, so it soon gives up.
const LOCKED_RETRIES = 4;
// The database gets the first chance to end a slow statement, and to say so.
const GRACE_MS = 1000;
const BEGIN_REQUEST = begin('READ COMMITTED', REQUEST_TIMEOUTS);
const BEGIN_BACKGROUND = begin('READ COMMITTED', BACKGROUND_TIMEOUTS);

/** SQL that is prepared once for each connection. */
export interface Statement {
  readonly name: string;
  readonly text: string;
}

export interface Connection {
  /** Queries that are asked without waiting between them travel together, and run in order. */
  query<Row>(sql: string | Statement, values?: unknown[]): Promise<Row[]>;
}

/** Runs queries and transactions, on Postgres or the embedded database. Its errors never quote SQL or data. */
export class Database implements Connection {
  /** When it last failed to answer, by `performance.now()`. */
  lastOutageAt = -Infinity;
  /** Told of each write that the database cannot take. */
  onCannotWrite: (failure: CannotWrite) => void = ignore;
  readonly pool: pg.Pool;
  /** The connections made since one was last found read-only. Any other may still lead to a former primary. */
  private trusted: WeakSet<pg.PoolClient> | null = null;

  constructor(
    readonly source: DataSource,
    /** Where to LISTEN. Null for the embedded database, which no other node can reach. */
    readonly url: string | null,
  ) {
    this.pool = (source.driver as PostgresDriver).master as pg.Pool;
    this.pool.on('connect', (client) => this.trusted?.add(client));
  }

  /** One statement, in a transaction of its own, in one round trip. */
  async query<Row>(sql: string | Statement, values?: unknown[]): Promise<Row[]> {
    if (this.url === null) return this.connect((connection) => connection.query<Row>(sql, values));
    return retryIfLocked(async () => {
      const results = await this.connect((connection) =>
        inOneTrip(connection, BEGIN_REQUEST, () => [connection.query<Row>(sql, values)] as const),
      );
      return results[0];
    });
  }

  /** Background statements in one transaction and one round trip, so that a node that freezes is left holding no lock. */
  batch<Rows extends readonly unknown[]>(statements: {
    readonly [Index in keyof Rows]: string | Statement;
  }): Promise<{ [Index in keyof Rows]: Rows[Index][] }> {
    return this.connect((connection) =>
      inOneTrip(connection, this.url === null ? 'BEGIN' : BEGIN_BACKGROUND, () =>
        statements.map((statement) => connection.query(statement)),
      ),
    ) as Promise<{ [Index in keyof Rows]: Rows[Index][] }>;
  }

  /** Several reads that see one moment. */
  snapshot<T>(read: (connection: Connection) => Promise<T>): Promise<T> {
    return retryIfLocked(() => this.interactive('REPEATABLE READ, READ ONLY', REQUEST_TIMEOUTS, read));
  }

  /** The embedded database has one connection: `work` must use the one that it is given, or it waits for ever. */
  transaction<T>(work: (connection: Connection) => Promise<T>, timeouts = ADMIN_TIMEOUTS): Promise<T> {
    return this.interactive('READ COMMITTED', timeouts, work);
  }

  /** For work on all streams at once. */
  longTransaction<T>(isolation: Isolation, work: (connection: Connection) => Promise<T>): Promise<T> {
    return this.interactive(isolation, BULK_TIMEOUTS, work);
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
      const opening = connection.query(this.url === null ? 'BEGIN' : BEGIN_REQUEST);
      const [, found] = await Promise.all([opening, read(connection)]);
      const [result] = await Promise.all([write(connection, found), connection.query('COMMIT')]);
      return result;
    });
  }

  private interactive<T>(
    isolation: Isolation,
    timeouts: Timeouts,
    work: (connection: Connection) => Promise<T>,
  ): Promise<T> {
    return this.orRollBack(async (connection) => {
      await connection.query(
        this.url === null ? `BEGIN ISOLATION LEVEL ${isolation}` : begin(isolation, timeouts),
      );
      const result = await work(connection);
      await connection.query('COMMIT');
      return result;
    }, timeouts);
  }

  private orRollBack<T>(work: (connection: Connection) => Promise<T>, timeouts?: Timeouts): Promise<T> {
    return this.connect(async (connection) => {
      try {
        return await work(connection);
      } catch (error) {
        // If this fails too, the connection is gone, and the transaction with it.
        await connection.query('ROLLBACK').catch(ignore);
        throw error;
      }
    }, timeouts);
  }

  private async connect<T>(
    work: (connection: Connection) => Promise<T>,
    timeouts = REQUEST_TIMEOUTS,
  ): Promise<T> {
    const client = await this.checkOut();
    const { stream } = client.connection;
    const query_timeout = this.url === null ? undefined : timeouts.statement + GRACE_MS;
    const query = async <Row>(sql: string | Statement, values: unknown[] = []): Promise<Row[]> => {
      const { name, text } = typeof sql === 'string' ? { name: undefined, text: sql } : sql;
      const config = { name, text, values, query_timeout };
      stream.cork();
      process.nextTick(() => stream.uncork());
      try {
        return (await client.query(config)).rows as Row[];
      } catch (error) {
        if (error instanceof pg.DatabaseError) throw errorFor(error);
        // After a time-out the connection may still be busy, so it must not go back to the pool.
        void client.end();
        throw new Outage();
      }
    };
    // A lost connection also fails its queries, which is where it is dealt with.
    client.on('error', ignore);
    try {
      return await work({ query });
    } catch (error) {
      throw this.noted(error);
    } finally {
      client.off('error', ignore).release();
    }
  }

  private async checkOut(): Promise<pg.PoolClient> {
    for (;;) {
      const client = await this.pool.connect().catch(() => {
        throw this.noted(new Outage());
      });
      if (this.trusted?.has(client) ?? true) return client;
      client.release(true);
    }
  }

  private noted(error: unknown): unknown {
    if (error instanceof Outage) this.lastOutageAt = performance.now();
    if (error instanceof CannotWrite) {
      if (error.state === 'read-only') this.trusted = new WeakSet();
      this.onCannotWrite(error);
    }
    return error;
  }
}

async function retryIfLocked<T>(work: () => Promise<T>): Promise<T> {
  for (let retries = 0; ; retries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof TableLocked) || retries === LOCKED_RETRIES) throw error;
      await setTimeout(LOCKED_PAUSE_MS);
    }
  }
}

async function inOneTrip<Asked extends readonly Promise<unknown>[]>(
  connection: Connection,
  opening: string,
  ask: () => Asked,
): Promise<{ -readonly [Index in keyof Asked]: Awaited<Asked[Index]> }> {
  const [begun, asked, ended] = [connection.query(opening), ask(), connection.query('END')];
  const steps = [begun, ...asked, ended];
  await Promise.allSettled(steps);
  await Promise.all(steps);
  return Promise.all(asked);
}

export async function hasTable(connection: Connection, name: string): Promise<boolean> {
  return (await connection.query('SELECT WHERE to_regclass($1) IS NOT NULL', [name])).length > 0;
}

/** The row of a query that always returns one. */
export function onlyRow<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('A query that always gives a row gave none.');
  return row;
}

function ignore(): void {}
