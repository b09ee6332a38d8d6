import { Injectable } from '@nestjs/common';
import { Database, hasTable, onlyRow, type Connection } from '../database/database.js';
import { CannotWrite, messageOf, NotPermitted } from '../database/errors.js';
import { ADMIN_TIMEOUTS, BULK_TIMEOUTS } from '../database/transaction-settings.js';
import { Sequencer } from '../event-sourcing/feed/sequencer.js';
import {
  BatchReader,
  POSITIONS_PER_BATCH,
  type Delivery,
} from '../event-sourcing/subscribers/batch-reader.js';
import {
  deleteCheckpoint,
  lockCheckpoint,
  moveCheckpoint,
} from '../event-sourcing/subscribers/checkpoints.js';
import {
  countDeadLetters,
  deleteDeadLetters,
  renameDeadLetters,
} from '../event-sourcing/subscribers/dead-letters.js';
import { projectDeliveries } from '../event-sourcing/subscribers/subscriber-steps.js';
import type { AsyncProjection } from '../event-sourcing/subscribers/subscriber.js';
import { Subscribers } from '../event-sourcing/subscribers/subscribers.js';
import { Refusal } from '../refusal.js';

export interface ReplayRequest {
  readonly name: string;
  /** Whether to make the tables equal to the replay, or only to compare them with it. */
  readonly repair: boolean;
  /** Set on the first step, to drop what a run that was stopped has left. */
  readonly restart: boolean;
}

/** How a table differed from its replay. A row with a wrong value counts in both. */
export interface TableDifference {
  readonly table: string;
  readonly missing: number;
  readonly surplus: number;
}

export type ReplayStep =
  | { readonly share: number }
  | { readonly differences: readonly TableDifference[]; readonly parked: number }
  /** The log cannot be replayed; the real tables cannot be brought up to date; or no copy may be made. */
  | { readonly failure: string; readonly cause: 'log' | 'tables' | 'read-only' };

// Comparing whole tables takes longer than any other statement may.
const TIMEOUTS = { ...ADMIN_TIMEOUTS, statement: BULK_TIMEOUTS.statement };

/** The name of a replay's own checkpoint and dead letters. */
const replayOf = (name: string): string => `${name}_replayed`;
const rowsOnlyIn = (table: string, other: string): string =>
  `FROM ${table} mine WHERE NOT EXISTS (SELECT FROM ${other} theirs WHERE theirs::text = mine::text)`;

/**
 * Audits and rebuilds an async projection. It replays the whole feed into copies of the projection's tables, in a shadow schema and in steps that
 * each commit, while the real ones go on serving. The last step compares the two, and can repair the real ones at once.
 */
@Injectable()
export class ProjectionReplayer {
  constructor(
    private readonly database: Database,
    private readonly sequencer: Sequencer,
    private readonly subscribers: Subscribers,
    private readonly reader: BatchReader,
  ) {}

  /** Ask again for as long as it gives a `share`. */
  async step(request: ReplayRequest): Promise<ReplayStep> {
    const found = this.subscribers.projections.find(({ runner }) => runner.name === request.name);
    if (!found) throw new Error(`There is no async projection named ${request.name}.`);
    const { subscriber: projection, runner } = found;
    let cause: 'log' | 'tables' = 'log';
    try {
      if (request.restart) await this.sequencer.catchUp();
      const share = await this.database.transaction((each) => this.advance(each, projection, request));
      if (share < 1) return { share };
      cause = 'tables';
      if (!request.repair) await runner.catchUp();
      return await this.database.transaction((each) => this.finish(each, projection, request), TIMEOUTS);
    } catch (error) {
      if (error instanceof NotPermitted) return { failure: error.message, cause: 'read-only' };
      if (error instanceof CannotWrite && error.state === 'read-only')
        return { failure: 'The database is read-only.', cause: 'read-only' };
      if (error instanceof Refusal) throw error;
      return { failure: messageOf(error), cause };
    }
  }

  /** Takes the copies one batch further, and gives the share of the feed that they have. */
  private async advance(
    connection: Connection,
    projection: AsyncProjection,
    { name, restart }: ReplayRequest,
  ): Promise<number> {
    const stored = await lockCheckpoint(connection, replayOf(name));
    const [from, shadow] = [restart ? 0 : stored, await shadowSchema(connection)];
    if (from === 0) {
      await deleteDeadLetters(connection, replayOf(name));
      for (const { name: table } of projection.tables)
        await connection.query(
          `DROP TABLE IF EXISTS ${shadow}.${table}; CREATE TABLE ${shadow}.${table} (LIKE ${table} INCLUDING ALL)`,
        );
    }
    const range = await this.reader.read(connection, projection, from, POSITIONS_PER_BATCH);
    await inSchema(connection, shadow, () =>
      projectDeliveries(connection, replayOf(name), projection, range.deliveries),
    );
    await moveCheckpoint(connection, replayOf(name), stored, range.end);
    return range.end < range.head ? range.end / range.head : 1;
  }

  private async finish(
    connection: Connection,
    projection: AsyncProjection,
    { name, repair }: ReplayRequest,
  ): Promise<ReplayStep> {
    const tables = projection.tables.map((table) => table.name);
    const copyAt = await lockCheckpoint(connection, replayOf(name));
    const shadow = await shadowSchema(connection);
    // Another audit or rebuild, which shared the copies, has come to its end.
    if (!(await hasTable(connection, `${shadow}.${tables[0] ?? ''}`))) return { share: 0 };

    // One read brings both to the head. Short of it, only one of them might know of an erasure.
    const realAt = await lockCheckpoint(connection, name);
    const from = repair ? copyAt : Math.min(copyAt, realAt);
    const range = await this.reader.read(connection, projection, from, 5 * POSITIONS_PER_BATCH);
    if (range.end < range.head) return { share: range.end / range.head };
    const after = (start: number): Delivery[] => range.deliveries.filter(({ position }) => position > start);
    await inSchema(connection, shadow, () =>
      projectDeliveries(connection, replayOf(name), projection, after(copyAt)),
    );
    // A repair must work even on tables that the projection itself fails on.
    if (!repair) await projectDeliveries(connection, name, projection, after(realAt));

    const differences: TableDifference[] = [];
    for (const table of tables) {
      differences.push(await compare(connection, table, `${shadow}.${table}`, repair));
      await connection.query(`DROP TABLE ${shadow}.${table}`);
    }
    await moveCheckpoint(connection, name, realAt, range.end);
    await deleteCheckpoint(connection, replayOf(name));
    const parked = (await countDeadLetters(connection)).get(replayOf(name)) ?? 0;
    await (repair
      ? renameDeadLetters(connection, replayOf(name), name)
      : deleteDeadLetters(connection, replayOf(name)));
    return { differences: differences.filter(({ missing, surplus }) => missing + surplus > 0), parked };
  }
}

async function compare(
  connection: Connection,
  table: string,
  copy: string,
  repair: boolean,
): Promise<TableDifference> {
  const [missing, surplus] = [rowsOnlyIn(copy, table), rowsOnlyIn(table, copy)];
  const counts = onlyRow(
    await connection.query<{ missing: number; surplus: number }>(
      `SELECT (SELECT count(*) ${missing})::integer AS missing, (SELECT count(*) ${surplus})::integer AS surplus`,
    ),
  );
  if (repair && counts.surplus > 0) await connection.query(`DELETE ${surplus}`);
  if (repair && counts.missing > 0) await connection.query(`INSERT INTO ${table} SELECT mine.* ${missing}`);
  return { table, ...counts };
}

/** Its quoted name. It is kept, so that an administrator can create it for a role that may not. */
async function shadowSchema(connection: Connection): Promise<string> {
  const sql =
    'SELECT name, to_regnamespace(name) IS NULL AS "isMissing" FROM quote_ident(current_schema() || \'_replay\') AS name';
  const { name, isMissing } = onlyRow(await connection.query<{ name: string; isMissing: boolean }>(sql));
  if (isMissing) await connection.query(`CREATE SCHEMA ${name}`);
  return name;
}

/** During `work`, a table's name means the one in that schema, if it has one. */
async function inSchema(connection: Connection, schema: string, work: () => Promise<unknown>): Promise<void> {
  const setPath = (path: string): Promise<unknown> =>
    connection.query("SELECT set_config('search_path', $1, true)", [path]);
  const { search_path: usual } = onlyRow(await connection.query<{ search_path: string }>('SHOW search_path'));
  await setPath(`${schema}, ${usual}`);
  await work();
  await setPath(usual);
}
