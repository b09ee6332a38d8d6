import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Any, Not, Raw, type Repository } from 'typeorm';
import { messageOf } from '../../database/errors.js';
import { InjectRepository } from '../../database/repositories.js';
import { isUnavailable, Refusal } from '../../refusal.js';
import { CoalescingTask } from '../coalescing-task.js';
import { EventSourcingOptions } from '../options.js';
import { ApplyDeadlines } from './apply-deadlines.js';
import { DeadlineRow } from './deadlines.projection.js';

const POLL_MS = 250;
const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/** Sends `ApplyDeadlines` for each stream that is due. Every node polls; a stream's lock lets only one of them act. */
@Injectable()
export class DeadlineScheduler implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly polling = new CoalescingTask('Looking for deadlines', () => this.poll());
  /** Streams whose command is running, or waiting to be retried. Polls skip them, so that none holds up the others. */
  private readonly claimed = new Set<string>();
  /** The latest back-off of each stream whose command keeps failing. */
  private readonly backOffs = new Map<string, number>();
  /** Set while the database is unavailable. */
  private pausedUntil: number | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    @InjectRepository(DeadlineRow) private readonly deadlines: Repository<DeadlineRow>,
    private readonly commands: CommandBus,
    private readonly options: EventSourcingOptions,
  ) {}

  onApplicationBootstrap(): void {
    if (this.options.background) this.timer = setInterval(() => this.polling.request(), POLL_MS);
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.polling.stop();
  }

  private async poll(): Promise<void> {
    if (performance.now() < (this.pausedUntil ?? 0)) return;
    for (const streamId of await dueStreams(this.deadlines, [...this.claimed])) void this.apply(streamId);
  }

  private async apply(streamId: string): Promise<void> {
    this.claimed.add(streamId);
    try {
      const applied = await this.commands.execute(new ApplyDeadlines(streamId));
      this.claimed.delete(streamId);
      this.backOffs.delete(streamId);
      this.pausedUntil = null;
      // After a long stop, more may be due than one poll takes.
      if (applied) this.polling.request();
    } catch (error) {
      if (isUnavailable(error)) this.pause(streamId, error);
      else this.backOff(streamId, error);
    }
  }

  private pause(streamId: string, { message }: Refusal): void {
    if (this.pausedUntil === null) Logger.warn({ msg: 'Deadlines wait for the database.', failure: message });
    this.pausedUntil = performance.now() + RETRY_MS;
    this.claimed.delete(streamId);
  }

  private backOff(streamId: string, error: unknown): void {
    const last = this.backOffs.get(streamId);
    if (last === undefined)
      Logger.warn(`A deadline of game ${streamId} failed, and will be tried again: ${messageOf(error)}`);
    const delay = last === undefined ? RETRY_MS : Math.min(2 * last, LONGEST_RETRY_MS);
    this.backOffs.set(streamId, delay);
    setTimeout(() => this.claimed.delete(streamId), delay).unref();
  }
}

/** The streams whose deadlines passed longest ago, by the database's clock. */
export async function dueStreams(deadlines: Repository<DeadlineRow>, except: string[]): Promise<string[]> {
  const where = { dueAt: Raw((dueAt) => `${dueAt} <= now()`), streamId: Not(Any(except)) };
  return (await deadlines.find({ where, order: { dueAt: 'ASC' }, take: 100 })).map(
    ({ streamId }) => streamId,
  );
}
