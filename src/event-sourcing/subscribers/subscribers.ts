import {
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
  type OnModuleInit,
  type Type,
} from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { Database } from '../../database/database.js';
import { messageOf } from '../../database/errors.js';
import { CoalescingTask } from '../coalescing-task.js';
import { headPosition } from '../feed/feed-sql.js';
import { Sequencer } from '../feed/sequencer.js';
import { EventSourcingOptions } from '../options.js';
import { readCheckpoint } from './checkpoints.js';
import { deadLettersAmong, deadLettersOf, type DeadLetter } from './dead-letters.js';
import { skipUnwanted } from './skip-unwanted.js';
import { SubscriberRunner, type Step } from './subscriber-runner.js';
import { SubscriberSteps } from './subscriber-steps.js';
import { isProjection, Subscriber, type AnySubscriber, type AsyncProjection } from './subscriber.js';

export interface Running {
  readonly subscriber: AnySubscriber;
  readonly runner: SubscriberRunner;
}

export interface SubscriberStatus {
  readonly name: string;
  readonly checkpoint: number;
  /** In positions. */
  readonly lag: number;
  readonly deadLetters: readonly Omit<DeadLetter, 'subscriber'>[];
}

const SUBSCRIBER_TIMEOUT_MS = 2000;
// Each batch is a commit, so a busy node lets events collect for this long after one.
const PAUSE_MS = 200;

/** Finds the async projections and process managers of all modules, and runs each by itself. */
@Injectable()
export class Subscribers implements OnModuleInit, OnApplicationBootstrap, OnModuleDestroy {
  /** By name. */
  readonly all: Running[] = [];
  private readonly waking = new CoalescingTask('Waking the subscribers', () => this.wake(), PAUSE_MS);

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly steps: SubscriberSteps,
    private readonly database: Database,
    private readonly sequencer: Sequencer,
    private readonly options: EventSourcingOptions,
  ) {}

  get projections(): (Running & { readonly subscriber: AsyncProjection })[] {
    return this.all.flatMap(({ subscriber, runner }) =>
      isProjection(subscriber) ? [{ subscriber, runner }] : [],
    );
  }

  private get processManagers(): Running[] {
    return this.all.filter(({ subscriber }) => !isProjection(subscriber));
  }

  runnerOf(type: Type<AnySubscriber>): SubscriberRunner {
    const found = this.all.find(({ subscriber }) => subscriber instanceof type);
    if (!found) throw new Error(`${type.name} needs a @Subscriber, and a module that provides it.`);
    return found.runner;
  }

  /**
   * For a query that must see every acknowledged event. It gives up on a subscriber that fails or is far behind, and the
   * query then answers with what there is.
   */
  waitFor(type: Type<AnySubscriber>): Promise<void> {
    const [runner, late] = [this.runnerOf(type), new AbortController()];
    const timer = setTimeout(() => late.abort(), SUBSCRIBER_TIMEOUT_MS);
    return new Promise<void>((resolve) => {
      late.signal.onabort = () => resolve();
      runner.catchUp(late.signal).then(resolve, () => resolve());
    }).finally(() => clearTimeout(timer));
  }

  /**
   * For an admin command, beside which no server may be running. Gives what went wrong: what a server will try again,
   * and why the stream that is named, if any, is parked.
   */
  async finishOffline(streamId?: string): Promise<string[]> {
    if (this.options.background) return [];
    const failures: string[] = [];
    // Process managers come first, as the projections must see what they erase.
    for (const { runner } of [...this.processManagers, ...this.projections]) {
      try {
        await runner.catchUp();
        for (const { reason } of await deadLettersAmong(
          this.database,
          runner.name,
          streamId ? [streamId] : [],
        ))
          failures.push(`${runner.name} has parked it. ${reason}`);
      } catch (error) {
        failures.push(`${runner.name} failed. ${messageOf(error)}`);
      }
    }
    return failures;
  }

  /** Lets the process managers end what they have begun, and gives a position up to which they all have. */
  async settle(): Promise<number> {
    const runners = this.processManagers.map(({ runner }) => runner);
    // The second pass is for the events that the first one caused.
    for (const runner of [...runners, ...runners]) await runner.catchUp();
    return Math.min(this.sequencer.head.position, ...runners.map(({ position }) => position));
  }

  async statuses(): Promise<SubscriberStatus[]> {
    const head = await headPosition(this.database);
    const statuses: SubscriberStatus[] = [];
    for (const { name } of this.all.map(({ runner }) => runner)) {
      const [checkpoint, letters] = [
        await readCheckpoint(this.database, name),
        await deadLettersOf(this.database, name),
      ];
      const deadLetters = letters.map(({ streamId, positions, reason }) => ({ streamId, positions, reason }));
      statuses.push({ name, checkpoint, lag: Math.max(head - checkpoint, 0), deadLetters });
    }
    return statuses;
  }

  /** False if that dead letter is still there. */
  async retry(name: string, streamId: string): Promise<boolean> {
    const found = this.all.find(({ runner }) => runner.name === name);
    if (found) await this.steps.retry(name, found.subscriber, streamId);
    return (await deadLettersAmong(this.database, name, [streamId])).length === 0;
  }

  onModuleInit(): void {
    for (const provider of this.discovery.getProviders({ metadataKey: Subscriber.KEY })) {
      const name = this.discovery.getMetadataByDecorator(Subscriber, provider) ?? '';
      if (this.all.some(({ runner }) => runner.name === name))
        throw new Error(`Two subscribers are named ${name}.`);
      const subscriber = provider.instance as AnySubscriber;
      const step: Step = (positions, signal) => this.steps.advance(name, subscriber, positions, signal);
      this.all.push({ subscriber, runner: new SubscriberRunner(name, step, this.database, this.sequencer) });
    }
    this.all.sort((a, b) => (a.runner.name < b.runner.name ? -1 : 1));
  }

  onApplicationBootstrap(): void {
    if (this.options.background) this.sequencer.onRun(() => this.waking.request());
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.waking.stop(), ...this.all.map(({ runner }) => runner.stop())]);
  }

  private async wake(): Promise<void> {
    const { head } = this.sequencer;
    const filters = this.all
      .filter(({ runner }) => runner.isJustBehind(head))
      .map(({ runner, subscriber }) => ({ name: runner.name, ...subscriber.filter }));
    let skipped: string[] = [];
    try {
      skipped = await skipUnwanted(this.database, filters, head.position);
    } finally {
      for (const { runner } of this.all) {
        if (skipped.includes(runner.name)) runner.skipTo(head);
        else runner.request();
      }
    }
  }
}
