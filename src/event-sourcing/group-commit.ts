import { setImmediate, setTimeout } from 'node:timers/promises';
import { LOCKED_PAUSE_MS, WAIT_IN_OUTAGE_MS, type Database } from '../database/database.js';
import { Outage, TableLocked } from '../database/errors.js';
import { Refusal } from '../refusal.js';
import { extend, type Entry, type FoldedLog } from './domain/log.js';
import type { Stream } from './domain/stream.js';
import type { EventWriter } from './event-writer.js';
import { StreamCache } from './stream-cache.js';
import { BUSY_PAUSE_MS, LOCK_TIMEOUT_MS, tryLocks, type Locks } from './stream-locks.js';
import { detached } from './tracing.js';

/** Looks at a log, and says what to append. It may be called more than once. */
export type Decide<Result> = (
  log: FoldedLog,
  now: number,
) => { readonly entries: readonly Entry[]; readonly result: Result };

interface Job {
  readonly streamId: string;
  readonly queuedAt: number;
  /** Gives the entries to write, and how to reply once they are committed. */
  readonly decide: Decide<() => void>;
  readonly fail: (error: unknown) => void;
  /** Set once it has met a locked table. */
  retryAt?: number;
}

interface GroupResult {
  /** The jobs whose streams are locked elsewhere. */
  readonly busy: Job[];
  readonly replies: (() => void)[];
  readonly written: Entry[];
  /** The logs, with what is to be written. */
  readonly logs: Map<string, FoldedLog>;
}

const GROUPS_IN_FLIGHT = 2;
const LARGEST_GROUP = 128;
// Below this, a second transaction costs more than it saves.
const SMALLEST_SHARE = 32;

/** Lets whatever commands are waiting share one transaction: lock all, read all, decide each, write all. */
export class GroupCommit {
  private waiting: Job[] = [];
  /** Streams that are in a group now. Their later commands wait, and so keep their order. */
  private readonly taken = new Set<string>();
  private readonly workers = new Set<Promise<void>>();
  private wakeUp: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly cache: StreamCache,
    private readonly writer: EventWriter,
    private readonly onCommit: (written: readonly Stream[]) => void,
  ) {}

  submit<Result>(streamId: string, decide: Decide<Result>): Promise<Result> {
    return new Promise((resolve, fail) => {
      this.waiting.push({
        streamId,
        queuedAt: performance.now(),
        decide: (log, now) => {
          const { entries, result } = decide(log, now);
          return { entries, result: () => resolve(result) };
        },
        fail,
      });
      this.startWorker();
    });
  }

  /** Resolves when every command submitted so far has its answer. */
  async drain(): Promise<void> {
    while (this.workers.size > 0 || this.waiting.length > 0)
      await Promise.all([...this.workers, setTimeout(BUSY_PAUSE_MS)]);
  }

  private startWorker(): void {
    if (this.workers.size >= GROUPS_IN_FLIGHT) return;
    const worker: Promise<void> = detached(() => this.work(() => this.workers.delete(worker)));
    this.workers.add(worker);
  }

  // `leave` is called in the same tick as the last look at the queue, so no command is left without a worker.
  private async work(leave: () => void): Promise<void> {
    // Requests that arrived in the same turn of the event loop join the first group.
    await setImmediate();
    for (let group = this.takeGroup(); group.length > 0; group = this.takeGroup()) {
      const busy = await this.run(group);
      if (busy.length === group.length) await setTimeout(BUSY_PAUSE_MS);
      this.waiting = [...busy, ...this.waiting];
      for (const { streamId } of group) this.taken.delete(streamId);
    }
    leave();
    if (this.waiting.some(({ retryAt }) => retryAt !== undefined))
      this.wakeUp ??= setTimeout(LOCKED_PAUSE_MS).then(() => {
        this.wakeUp = undefined;
        this.startWorker();
      });
  }

  // Jobs that met a locked table try again together, so that they take one connection and do not fail a group of others.
  private takeGroup(): Job[] {
    this.giveUpAfter(LOCK_TIMEOUT_MS);
    const now = performance.now();
    const retries = this.take(Infinity, ({ retryAt = Infinity }) => retryAt <= now);
    if (retries.length > 0) return retries;
    // A burst is shared out, so that one group is decided while the database writes the other.
    const share = Math.max((this.waiting.length + this.taken.size) / GROUPS_IN_FLIGHT, SMALLEST_SHARE);
    return this.take(share, ({ retryAt }) => retryAt === undefined);
  }

  private take(mostStreams: number, fits: (job: Job) => boolean): Job[] {
    const group: Job[] = [];
    const left: Job[] = [];
    const own = new Set<string>();
    const skipped = new Set<string>();
    for (const job of this.waiting) {
      const isNext = !this.taken.has(job.streamId) && !skipped.has(job.streamId);
      const hasRoom = group.length < LARGEST_GROUP && (own.size < mostStreams || own.has(job.streamId));
      if (hasRoom && isNext && fits(job)) {
        group.push(job);
        own.add(job.streamId);
      } else {
        left.push(job);
        skipped.add(job.streamId);
      }
    }
    this.waiting = left;
    for (const streamId of own) this.taken.add(streamId);
    return group;
  }

  private postpone(jobs: readonly Job[]): Job[] {
    const retryAt = (Math.floor(performance.now() / LOCKED_PAUSE_MS) + 1) * LOCKED_PAUSE_MS;
    for (const job of jobs) job.retryAt = retryAt;
    return [...jobs];
  }

  private giveUpAfter(ms: number): void {
    const tooOld = performance.now() - ms;
    for (const { queuedAt, retryAt, fail } of this.waiting)
      if (queuedAt < tooOld) fail(retryAt === undefined ? new Outage() : new TableLocked());
    this.waiting = this.waiting.filter(({ queuedAt }) => queuedAt >= tooOld);
  }

  /** Answers every job, except those that met a lock, which it returns. */
  private async run(group: readonly Job[]): Promise<Job[]> {
    try {
      const { busy, replies, written, logs } = await this.transact(group);
      for (const [streamId, log] of logs) this.cache.keep(streamId, log);
      for (const reply of replies) reply();
      if (written.length > 0) this.onCommit(written.map(({ stream }) => stream));
      return busy;
    } catch (error) {
      if (error instanceof TableLocked) {
        if (group.length === 1 || group[0]?.retryAt !== undefined) return this.postpone(group);
      } else if (error instanceof Refusal || group.length === 1) {
        // In an outage the commit may have gone through, so only the client can safely try again.
        for (const { fail } of group) fail(error);
        if (error instanceof Outage) this.giveUpAfter(WAIT_IN_OUTAGE_MS);
        return [];
      }
      // The database refused the write. Alone, each command fails only for a fault of its own.
      const busy: Job[] = [];
      for (const job of group) {
        if (busy.some(({ streamId }) => streamId === job.streamId)) busy.push(job);
        else busy.push(...(await this.run([job])));
      }
      return busy;
    }
  }

  private transact(group: readonly Job[]): Promise<GroupResult> {
    const streamIds = [...new Set(group.map(({ streamId }) => streamId))];
    return this.database.readThenWrite(
      (connection) => Promise.all([tryLocks(connection, streamIds), this.cache.read(connection, streamIds)]),
      (connection, [locks, logOf]) => {
        const decided = decideEach(group, locks, logOf);
        return this.writer.write(connection, decided.written).then(() => decided);
      },
    );
  }
}

/** Decides in order, each job on its log as the earlier ones left it. */
function decideEach(
  group: readonly Job[],
  locks: Locks,
  logOf: (streamId: string) => FoldedLog,
): GroupResult {
  const decided: GroupResult = { busy: [], replies: [], written: [], logs: new Map() };
  for (const job of group) {
    if (!locks.streamIds.has(job.streamId)) {
      decided.busy.push(job);
      continue;
    }
    try {
      const log = decided.logs.get(job.streamId) ?? logOf(job.streamId);
      const { entries, result } = job.decide(log, notBefore(log, locks.now));
      decided.logs.set(job.streamId, extend(log, entries));
      decided.written.push(...entries);
      decided.replies.push(result);
    } catch (error) {
      // Even a refusal waits for the commit: it may depend on an earlier command of this group.
      decided.replies.push(() => job.fail(error));
    }
  }
  return decided;
}

// The database's clock can be set back, but a log's times never decrease.
function notBefore({ stream }: FoldedLog, now: number): number {
  return Math.max(now, stream?.updatedAt ?? 0);
}
