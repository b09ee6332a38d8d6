import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { DeadlinesProjection } from './deadlines.projection.js';
import { Refusal } from '../../refusal.js';
import { Chore } from '../coalescing-task.js';
import { messageOf } from '../../database/errors.js';
import { ApplyDeadlines } from './apply-deadlines.js';

const SWEEP_MS = 250;
const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/** Makes deadlines take effect with nobody asking. Every node sweeps; a game's lock lets only one of them act. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeping = new Chore('Looking for deadlines', () => this.sweep());
  /** Games that are being seen to, or resting after a failure. The sweep passes them by, so none can hold it up. */
  private readonly claimed = new Set<string>();
  /** For each game that fails for a fault of its own, how long it last rested. */
  private readonly rests = new Map<string, number>();
  /** Set while the database fails them all. */
  private pausedUntil: number | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly deadlines: DeadlinesProjection,
    private readonly commands: CommandBus,
  ) {}

  onApplicationBootstrap(): void {
    this.timer = setInterval(() => this.sweeping.request(), SWEEP_MS);
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.sweeping.stop();
  }

  private async sweep(): Promise<void> {
    if (performance.now() < (this.pausedUntil ?? 0)) return;
    for (const gameId of await this.deadlines.due([...this.claimed])) void this.apply(gameId);
  }

  private async apply(gameId: string): Promise<void> {
    this.claimed.add(gameId);
    try {
      await this.commands.execute(new ApplyDeadlines(gameId));
      this.claimed.delete(gameId);
      this.rests.delete(gameId);
      this.pausedUntil = null;
      // After a long stop, more may be due than one sweep takes.
      this.sweeping.request();
    } catch (error) {
      if (error instanceof Refusal && error.code === 'UNAVAILABLE') this.pause(gameId, error);
      else this.rest(gameId, error);
    }
  }

  private pause(gameId: string, { message }: Refusal): void {
    if (this.pausedUntil === null) Logger.warn({ msg: 'Deadlines wait for the database.', failure: message });
    this.pausedUntil = performance.now() + RETRY_MS;
    this.claimed.delete(gameId);
  }

  private rest(gameId: string, error: unknown): void {
    const last = this.rests.get(gameId);
    if (last === undefined)
      Logger.warn(`A deadline of game ${gameId} failed, and will be tried again: ${messageOf(error)}`);
    const rest = last === undefined ? RETRY_MS : Math.min(2 * last, LONGEST_RETRY_MS);
    this.rests.set(gameId, rest);
    setTimeout(() => this.claimed.delete(gameId), rest).unref();
  }
}
