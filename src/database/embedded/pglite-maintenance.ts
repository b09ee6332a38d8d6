import type { PGlite } from '@electric-sql/pglite';
import { Logger } from '@nestjs/common';
import { messageOf } from '../errors.js';
import { halt } from './pglite.js';

const STEP_MS = 500;
/** How long tables are left alone once none needs anything. */
const IDLE_MS = 5000;
const CHECKPOINT_BYTES = 32 * 2 ** 20;

const IS_CHECKPOINT_DUE = `
  SELECT pg_current_wal_insert_lsn() - redo_lsn > ${CHECKPOINT_BYTES} AS due FROM pg_control_checkpoint()`;

// Autovacuum's thresholds, but with a cap, as play waits for each step. A crash loses the counters, but not the sizes.
const NEXT_STEP = `
  SELECT step || ' ' || relid::regclass AS step FROM (
    SELECT relid, greatest(last_vacuum, last_analyze) AS tended, CASE
      WHEN n_dead_tup > least(500 + 0.2 * reltuples, 10000) OR n_ins_since_vacuum > 10000
        OR age(relfrozenxid) > 200000000 THEN 'VACUUM'
      WHEN schemaname = 'public' AND (
        n_mod_since_analyze > 50 + 0.1 * reltuples OR pg_relation_size(relid) / 8192 > 10 + 1.5 * relpages
      ) THEN 'ANALYZE'
    END AS step
    FROM pg_stat_all_tables JOIN pg_class ON oid = relid
  ) AS tables
  WHERE step IS NOT NULL ORDER BY tended NULLS FIRST LIMIT 1`;

/** Does what Postgres's background processes would, which PGlite lacks: a small step at a time, between statements. */
export class Maintenance {
  private stepAt = performance.now() + STEP_MS;
  private tablesAt = this.stepAt;
  private lastFailure: string | null = null;

  constructor(
    private readonly pglite: PGlite,
    private readonly folder: string,
  ) {}

  /** A checkpoint cannot wait for the end of a transaction, since a whole restore is one. */
  async step(isInTransaction: boolean): Promise<void> {
    if (performance.now() < this.stepAt) return;
    // A failure would undo the open transaction, whose COMMIT would then seem to succeed.
    const checkpointed = await this.checkpoint().catch((error: unknown) =>
      halt(this.folder, messageOf(error)),
    );
    if (!checkpointed && !isInTransaction && performance.now() >= this.tablesAt) await this.maintainTable();
    this.stepAt = performance.now() + STEP_MS;
  }

  private async checkpoint(): Promise<boolean> {
    const [result] = await this.pglite.exec(IS_CHECKPOINT_DUE);
    if (!result?.rows[0]?.due) return false;
    await this.pglite.exec('CHECKPOINT');
    return true;
  }

  private async maintainTable(): Promise<void> {
    try {
      const [result] = await this.pglite.exec(NEXT_STEP);
      const step = result?.rows[0]?.step as string | undefined;
      if (step) await this.pglite.exec(step);
      else this.tablesAt = performance.now() + IDLE_MS;
    } catch (error) {
      const failure = messageOf(error);
      if (failure !== this.lastFailure) Logger.warn({ msg: 'Maintaining a table failed.', failure });
      this.lastFailure = failure;
      this.tablesAt = performance.now() + IDLE_MS;
    }
  }
}
