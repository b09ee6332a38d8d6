import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database, onlyRow, type Statement } from '../../database/database.js';
import { refuse } from '../../refusal.js';
import { CoalescingTask } from '../coalescing-task.js';
import { CommitNotifier } from '../commit-notifier.js';
import { EventSourcingOptions } from '../options.js';
import { SharedRun } from '../shared-run.js';
import { backfill } from './backfill.js';
import { cursorOf, START, type Place } from './cursor.js';
import * as sql from './feed-sql.js';

/** The end of the feed. */
export interface FeedHead {
  readonly position: number;
  readonly cursor: string;
  /** The position of the latest erasure; 0 if there is none. */
  readonly lastErasure: number;
}

interface State {
  readonly head: Place | null;
  readonly lastErasure: number;
  readonly isBehind: boolean;
  readonly isBackfilling: boolean;
}

// Each run is a commit, so a busy node lets events collect for this long after one.
const PAUSE_MS = 25;
const CATCH_UP_TIMEOUT_MS = 5000;
// An outbox row has at most 256 events.
const ROWS_PER_BATCH = 32;

const STATE: Statement = {
  name: 'feed_state',
  text: `
    SELECT ${sql.HEAD_PLACE} AS head, (SELECT coalesce(max(position), 0) FROM erasures)::float8 AS "lastErasure",
           EXISTS (SELECT FROM feed_outbox) AS "isBehind", ${sql.IS_BACKFILLING} AS "isBackfilling"`,
};

// It takes whichever rows are committed, and keeps no mark of how far it came: a late commit has a low id.
export const SEQUENCE: Statement = {
  name: 'feed_sequence',
  text: `
    WITH taken AS (
      DELETE FROM feed_outbox WHERE id = ANY (ARRAY(SELECT id FROM feed_outbox ORDER BY id LIMIT ${ROWS_PER_BATCH}))
      RETURNING *
    ), committed AS (
      SELECT id, n, ${sql.FEED_VALUES}
      FROM taken, unnest(game_ids, versions) WITH ORDINALITY AS o (game_id, version, n),
        LATERAL (SELECT game_id, version, hash FROM events WHERE game_id = o.game_id AND version = o.version LIMIT 1) e
        ${sql.JOIN_OPENING}
    ), numbered AS (${sql.append('committed', 'id, n')})
    SELECT count(*) = ${ROWS_PER_BATCH} AS "hasMore" FROM taken`,
};

/**
 * Gives events their positions, after they are committed, by moving them from the outbox to the feed. Every node runs
 * one, and a lock makes them take turns.
 */
@Injectable()
export class Sequencer implements OnApplicationBootstrap, OnModuleDestroy {
  /** As of this node's latest run. */
  head: FeedHead = { position: 0, cursor: START, lastErasure: 0 };
  private readonly listeners: (() => void)[] = [];
  private readonly task = new CoalescingTask('Giving events their positions', () => this.catchUp(), PAUSE_MS);
  private readonly stopping = new AbortController();
  private readonly runs = new SharedRun(() => this.run());
  /** When the run under way began. */
  private runningSince: number | null = null;
  /** When the first run began that has not been followed by a success. */
  private behindSince: number | null = null;
  private loggedTenths = -1;

  constructor(
    private readonly database: Database,
    private readonly notifier: CommitNotifier,
    private readonly options: EventSourcingOptions,
  ) {}

  /** How long this node has been trying to catch up. */
  get lagMs(): number {
    return this.behindSince === null ? 0 : performance.now() - this.behindSince;
  }

  /** Calls back after every run, and so at least every few seconds, whether or not the head has moved. */
  onRun(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Resolves once every event that was committed before the call has its position. Callers share a run. */
  catchUp(): Promise<FeedHead> {
    return this.runs.next();
  }

  /** `catchUp` for a request, which is refused rather than wait for an upgrade or a large restore. */
  catchUpOrRefuse(): Promise<FeedHead> {
    const waited = performance.now() - (this.runningSince ?? performance.now());
    let timer: NodeJS.Timeout;
    return new Promise<FeedHead>((resolve, reject) => {
      timer = setTimeout(() => reject(stillSequencing()), Math.max(0, CATCH_UP_TIMEOUT_MS - waited));
      this.catchUp().then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }

  onApplicationBootstrap(): void {
    if (!this.options.background) return;
    this.notifier.onCommit(() => this.task.request());
    this.task.request();
  }

  async onModuleDestroy(): Promise<void> {
    const stopped = this.task.stop();
    this.stopping.abort(stillSequencing());
    await Promise.all([stopped, this.runs.idle()]);
  }

  private async run(): Promise<FeedHead> {
    this.runningSince = performance.now();
    this.behindSince ??= this.runningSince;
    const { head, lastErasure } = await this.sequence().finally(() => (this.runningSince = null));
    this.head = { position: head?.position ?? 0, cursor: cursorOf(head), lastErasure };
    this.behindSince = null;
    for (const listener of this.listeners) listener();
    return this.head;
  }

  private async sequence(): Promise<State> {
    const { signal } = this.stopping;
    // It looks first, so that the feed can be read from a database that takes no writes.
    const found = onlyRow(await this.database.query<State>(STATE));
    if (!found.isBehind && !found.isBackfilling) return found;
    if (found.isBackfilling) await backfill(this.database, (share) => this.logBackfill(share), signal);
    for (;;) {
      const [, batch, state] = await this.database.batch<[unknown, { hasMore: boolean }, State]>([
        sql.LOCK_FEED,
        SEQUENCE,
        STATE,
      ]);
      if (!onlyRow(batch).hasMore) return onlyRow(state);
      signal.throwIfAborted();
    }
  }

  private logBackfill(share: number): void {
    const tenths = Math.floor(share * 10);
    if (tenths > this.loggedTenths)
      Logger.log({ msg: "Giving an earlier release's events their positions.", percent: tenths * 10 });
    this.loggedTenths = tenths;
  }
}

export function stillSequencing(): Error {
  return refuse('UNAVAILABLE', 'Events are still being given their positions in the feed. Try again soon.');
}
