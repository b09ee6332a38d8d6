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
import { Sequencer } from '../feed/sequencer.js';
import { EventSourcingOptions } from '../options.js';
import { skipUnwanted } from './skip-unwanted.js';
import { SubscriberRunner, type Step } from './subscriber-runner.js';
import { SubscriberSteps } from './subscriber-steps.js';
import { Subscriber, type AsyncProjection, type ProcessManager } from './subscriber.js';

type AnySubscriber = AsyncProjection | ProcessManager;

export interface Running {
  readonly subscriber: AnySubscriber;
  readonly runner: SubscriberRunner;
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
      'project' in subscriber ? [{ subscriber, runner }] : [],
    );
  }

  get processManagers(): Running[] {
    return this.all.filter(({ subscriber }) => 'commandsFor' in subscriber);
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

  /** For an admin command, beside which no server may be running. Gives what went wrong, which a server will try again. */
  async finishOffline(subscribers: readonly Running[]): Promise<string[]> {
    if (this.options.background) return [];
    const failures: string[] = [];
    for (const { runner } of subscribers)
      await runner
        .catchUp()
        .catch((error: unknown) => failures.push(`${runner.name} failed. ${messageOf(error)}`));
    return failures;
  }

  onModuleInit(): void {
    for (const provider of this.discovery.getProviders({ metadataKey: Subscriber.KEY })) {
      const name = this.discovery.getMetadataByDecorator(Subscriber, provider) ?? '';
      if (this.all.some(({ runner }) => runner.name === name))
        throw new Error(`Two subscribers are named ${name}.`);
      const subscriber = provider.instance as AnySubscriber;
      const step: Step = (positions, signal) =>
        'project' in subscriber
          ? this.steps.project(name, subscriber, positions)
          : this.steps.manage(name, subscriber, positions, signal);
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
