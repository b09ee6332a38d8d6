import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { cowbell } from '../../kit/process.js';
import type { Chance } from './chance.js';
import type { Ledger } from './ledger.js';

const COMMANDS_BETWEEN_RUNS = 2000;

/** Prunes the older half of the games again and again, through the faults, and kills one run in three. */
export class Pruner {
  readonly count = { runs: 0, killed: 0 };
  private readonly startedAt = Date.now();
  private running = Promise.resolve();
  private isLeaving = false;

  constructor(
    private readonly env,
    private readonly chance: Chance,
    private readonly ledger: Ledger,
  ) {}

  start() {
    this.running = this.repeat();
  }

  /** Its last run meets no fault, and has to succeed. */
  async finish() {
    await this.stop();
    const { code, output } = await this.prune().exit;
    if (code !== 0) this.ledger.breach('prune', output);
  }

  stop() {
    this.isLeaving = true;
    return this.running;
  }

  /** The events of every game in its archives. */
  archived() {
    const logs = new Map();
    for (let run = 1; run <= this.count.runs; run++) {
      if (!existsSync(this.archiveOf(run))) continue;
      for (const line of readFileSync(this.archiveOf(run), 'utf8').trim().split('\n')) {
        const { events } = JSON.parse(line);
        if (events) logs.set(events[0].gameId, events);
      }
    }
    return logs;
  }

  private async repeat() {
    const { count } = this.ledger;
    for (let last = 0; !this.isLeaving;) {
      await setTimeout(100);
      if (count.commands < last + COMMANDS_BETWEEN_RUNS) continue;
      last = count.commands;
      const run = this.prune();
      if (this.chance.below(3) === 0) {
        const isArchived = this.chance.below(2) === 0;
        const file = this.archiveOf(this.count.runs);
        let hasEnded = false;
        void run.exit.then(() => (hasEnded = true));
        const isDue = () =>
          hasEnded || (isArchived ? existsSync(file) : run.output().includes('leaderboard'));
        while (!isDue()) await setTimeout(5);
        await setTimeout(this.chance.below(50));
        if ((await run.stop('SIGKILL')).code === null) this.count.killed++;
      }
      await run.exit;
    }
  }

  /** It spares every game that a player or a subscriber may still ask about. */
  private prune() {
    const before = Math.min((this.startedAt + Date.now()) / 2, ...this.ledger.playingSince.values());
    const flags = [
      '--before',
      new Date(before).toISOString(),
      '--archive',
      this.archiveOf(++this.count.runs),
    ];
    return cowbell(['prune', '--yes', ...flags], this.env);
  }

  private archiveOf(run) {
    return `${this.env.COWBELL_DATA_DIR}-${run}.ndjson`;
  }
}
