import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database, type Connection } from '../database/database.js';
import { Outage } from '../database/errors.js';
import { ReadModels, type ReadModel } from '../event-sourcing/projection.js';
import { BUSY_PAUSE_MS, LOCK_TIMEOUT_MS, tryLocks } from '../event-sourcing/stream-locks.js';
import type { AuditFinding } from '../schema.generated.js';
import { Auditor, type Examination } from './auditor.js';
import { readStored, type StoredStream } from './read-model-comparison.js';

export interface Rebuilt {
  readonly streamId: string;
  /** The type of its first event. */
  readonly openedWith?: string | undefined;
  /** Whether any of its rows had to change. */
  readonly repaired: boolean;
  /** What is wrong with its log, if that kept it from being rebuilt. */
  readonly findings: readonly AuditFinding[];
}

/** The rows that are to take the place of all that one read model holds about one stream. */
export interface Repair {
  readonly model: ReadModel;
  readonly streamId: string;
  readonly rows: readonly object[];
}

/**
 * Makes streams' read models what their logs say, under the same locks as commands. Rows that are right are left alone.
 * With `force`, also where a valid log seems to have lost its last events.
 */
@Injectable()
export class Rebuilder {
  constructor(
    private readonly database: Database,
    private readonly models: ReadModels,
    private readonly auditor: Auditor,
  ) {}

  async rebuild(streamIds: readonly string[], force: boolean): Promise<Rebuilt[]> {
    const rebuilt: Rebuilt[] = [];
    const giveUpAt = performance.now() + LOCK_TIMEOUT_MS;
    let waiting = streamIds;
    for (;;) {
      await this.database.transaction(async (connection) => {
        const { streamIds: locked } = await tryLocks(connection, waiting);
        waiting = waiting.filter((streamId) => !locked.has(streamId));
        const plans = (await readStored(connection, this.models.all, [...locked])).map((stream) =>
          plan(stream, this.auditor.examine(stream), force),
        );
        await replaceRows(
          connection,
          plans.flatMap(({ repairs }) => repairs),
        );
        rebuilt.push(...plans.map(({ repairs, ...stream }) => ({ ...stream, repaired: repairs.length > 0 })));
      });
      if (waiting.length === 0) return rebuilt;
      if (performance.now() > giveUpAt) throw new Outage();
      await setTimeout(BUSY_PAUSE_MS);
    }
  }
}

export async function replaceRows(connection: Connection, repairs: readonly Repair[]): Promise<void> {
  for (const model of new Set(repairs.map((repair) => repair.model))) {
    const own = repairs.filter((repair) => repair.model === model);
    const { table } = model;
    const rows = own.flatMap((repair) => repair.rows);
    await connection.query(`DELETE FROM ${table.name} WHERE game_id = ANY ($1::uuid[])`, [
      own.map(({ streamId }) => streamId),
    ]);
    await connection.query(table.insert(1), [JSON.stringify(rows)]);
  }
}

function plan(
  { streamId, events }: StoredStream,
  { log, loss, comparisons }: Examination,
  force: boolean,
): Omit<Rebuilt, 'repaired'> & { repairs: Repair[] } {
  // If a log has been changed or cut short, its read models may be all that is left of the truth.
  const findings = [...log.findings, ...(force ? [] : loss)];
  const wrong = findings.length > 0 ? [] : comparisons.filter((each) => each.findings.length > 0);
  return {
    streamId,
    openedWith: events[0]?.type,
    findings,
    repairs: wrong.map(({ model, rows }) => ({ model, streamId, rows })),
  };
}
