import { setImmediate, setTimeout } from 'node:timers/promises';
import { Refusal } from '../rules/refusal.js';
import { WAIT_IN_OUTAGE_MS, type Database } from './database.js';
import { unavailable } from './errors.js';
import { BUSY_PAUSE_MS, LONGEST_WAIT_MS, tryLocks, type Locks } from './locks.js';
import { RecentGames, type Folded } from './recent-games.js';
import type { Entry, Writer } from './writer.js';

/** Looks at a log, and says what to append. It may be called more than once. */
export type Decide<Result> = (
  log: Folded,
  now: number,
) => { readonly entries: readonly Entry[]; readonly result: Result };

interface Job {
  readonly gameId: string;
  readonly queuedAt: number;
  /** Gives the entries to write, and how to reply once they are committed. */
  readonly decide: Decide<() => void>;
  readonly fail: (error: unknown) => void;
}

interface Verdicts {
  /** The jobs whose games are locked elsewhere. */
  readonly busy: Job[];
  readonly replies: (() => void)[];
  readonly written: Entry[];
  /** The logs, with what is to be written. */
  readonly logs: Map<string, Folded>;
}

const GROUPS_IN_FLIGHT = 2;
const LARGEST_GROUP = 128;

/** Lets whatever commands are waiting share one transaction: lock all, read all, decide each, write all. */
export class GroupCommit {
  private waiting: Job[] = [];
  /** Games that are in a group now. Their later commands wait, and so keep their order. */
  private readonly taken = new Set<string>();
  private readonly recent = new RecentGames();
  private readonly workers = new Set<Promise<void>>();

  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
    private readonly onCommit: (gameIds: string[]) => void,
  ) {}

  submit<Result>(gameId: string, decide: Decide<Result>): Promise<Result> {
    return new Promise((resolve, fail) => {
      this.waiting.push({
        gameId,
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
    while (this.workers.size > 0) await Promise.all(this.workers);
  }

  private startWorker(): void {
    if (this.workers.size >= GROUPS_IN_FLIGHT) return;
    const worker: Promise<void> = this.work(() => this.workers.delete(worker));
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
      for (const { gameId } of group) this.taken.delete(gameId);
    }
    leave();
  }

  private takeGroup(): Job[] {
    const group: Job[] = [];
    const left: Job[] = [];
    this.giveUpAfter(LONGEST_WAIT_MS);
    for (const job of this.waiting) {
      if (group.length < LARGEST_GROUP && !this.taken.has(job.gameId)) group.push(job);
      else left.push(job);
    }
    this.waiting = left;
    for (const { gameId } of group) this.taken.add(gameId);
    return group;
  }

  private giveUpAfter(ms: number): void {
    const tooOld = performance.now() - ms;
    for (const { queuedAt, fail } of this.waiting) if (queuedAt < tooOld) fail(unavailable());
    this.waiting = this.waiting.filter(({ queuedAt }) => queuedAt >= tooOld);
  }

  /** Answers every job, except those whose games were locked elsewhere, which it returns. */
  private async run(group: readonly Job[]): Promise<Job[]> {
    try {
      const { busy, replies, written, logs } = await this.transact(group);
      for (const [gameId, log] of logs) this.recent.keep(gameId, log);
      for (const reply of replies) reply();
      if (written.length > 0) this.onCommit([...new Set(written.map(({ game }) => game.gameId))]);
      return busy;
    } catch (error) {
      // In an outage the commit may have gone through, so only the client can safely try again.
      if (error instanceof Refusal || group.length === 1) {
        for (const { fail } of group) fail(error);
        if (error instanceof Refusal) this.giveUpAfter(WAIT_IN_OUTAGE_MS);
        return [];
      }
      // The database refused the write. Alone, each command fails only for a fault of its own.
      const busy: Job[] = [];
      for (const job of group) {
        if (busy.some(({ gameId }) => gameId === job.gameId)) busy.push(job);
        else busy.push(...(await this.run([job])));
      }
      return busy;
    }
  }

  private transact(group: readonly Job[]): Promise<Verdicts> {
    const gameIds = [...new Set(group.map(({ gameId }) => gameId))];
    return this.database.readThenWrite(
      (connection) => Promise.all([tryLocks(connection, gameIds), this.recent.read(connection, gameIds)]),
      (connection, [locks, logOf]) => {
        const verdicts = decideEach(group, locks, logOf);
        return this.writer.write(connection, verdicts.written).then(() => verdicts);
      },
    );
  }
}

/** Decides in order, each job on its log as the earlier ones left it. */
function decideEach(group: readonly Job[], locks: Locks, logOf: (gameId: string) => Folded): Verdicts {
  const verdicts: Verdicts = { busy: [], replies: [], written: [], logs: new Map() };
  for (const job of group) {
    if (!locks.gameIds.has(job.gameId)) {
      verdicts.busy.push(job);
      continue;
    }
    try {
      const log = verdicts.logs.get(job.gameId) ?? logOf(job.gameId);
      const { entries, result } = job.decide(log, notBefore(log, locks.now));
      verdicts.logs.set(job.gameId, extend(log, entries));
      verdicts.written.push(...entries);
      verdicts.replies.push(result);
    } catch (error) {
      // Even a refusal waits for the commit: it may rest on an earlier command of this group.
      verdicts.replies.push(() => job.fail(error));
    }
  }
  return verdicts;
}

// The database's clock can be set back, but a log's times never decrease.
function notBefore({ history }: Folded, now: number): number {
  return Math.max(now, history.at(-1)?.updatedAt ?? 0);
}

function extend(log: Folded, entries: readonly Entry[]): Folded {
  return {
    history: [...log.history, ...entries.map(({ game }) => game)],
    sealed: [...log.sealed, ...entries.map(({ sealed }) => sealed)],
  };
}
