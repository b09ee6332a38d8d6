import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { DeadlinesProjection } from '../projections/deadlines.js';
import { Chore } from '../store/chore.js';
import { messageOf } from '../store/errors.js';
import { ApplyDeadlines } from './apply-deadlines.js';

const SWEEP_MS = 250;
const RETRY_MS = 1000;

/** Makes deadlines take effect with nobody asking. Every node sweeps; a game's lock lets only one of them act. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeping = new Chore('Looking for deadlines', () => this.sweep());
  /** Games that are being seen to, or resting after a failure. The sweep passes them by, so none can hold it up. */
  private readonly claimed = new Set<string>();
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
    for (const gameId of await this.deadlines.due([...this.claimed])) void this.apply(gameId);
  }

  private async apply(gameId: string): Promise<void> {
    this.claimed.add(gameId);
    try {
      await this.commands.execute(new ApplyDeadlines(gameId));
      this.claimed.delete(gameId);
      // After a long stop, more may be due than one sweep takes.
      this.sweeping.request();
    } catch (error) {
      Logger.warn(`A deadline of game ${gameId} failed, and will be tried again: ${messageOf(error)}`);
      setTimeout(() => this.claimed.delete(gameId), RETRY_MS).unref();
    }
  }
}
