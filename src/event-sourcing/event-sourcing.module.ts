import { Module, type DynamicModule } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { DatabaseModule } from '../database/database.module.js';
import { CommandRunner } from './command-runner.js';
import { CommitNotifier } from './commit-notifier.js';
import { ApplyDeadlinesHandler } from './deadlines/apply-deadlines.js';
import { DeadlineScheduler } from './deadlines/deadline-scheduler.js';
import { DeadlinesProjection, DeadlineRow } from './deadlines/deadlines.projection.js';
import { Eraser } from './eraser.js';
import { EventStore } from './event-store.js';
import { FeedPages } from './feed/feed-pages.js';
import { FeedSubscriptions } from './feed/feed-subscriptions.js';
import { Feed } from './feed/feed.js';
import { Sequencer } from './feed/sequencer.js';
import { EventSourcingOptions } from './options.js';
import { ReadModels } from './projection.js';
import { StreamTypes, type StreamType } from './stream-types.js';
import { BatchReader } from './subscribers/batch-reader.js';
import { SubscriberSteps } from './subscribers/subscriber-steps.js';
import { Subscribers } from './subscribers/subscribers.js';
import { StreamSubscriptions } from './subscriptions/stream-subscriptions.js';

@Module({})
class StreamTypeModule {}

const EXPORTED = [
  StreamTypes,
  ReadModels,
  EventStore,
  CommandRunner,
  CommitNotifier,
  StreamSubscriptions,
  Sequencer,
  Feed,
  FeedPages,
  FeedSubscriptions,
  Eraser,
  Subscribers,
  BatchReader,
];

/** The event store, with its projections, deadlines, subscriptions, feed and subscribers. It knows no type of stream until it is given one. */
@Module({
  imports: [DatabaseModule.forFeature([DeadlineRow]), DiscoveryModule],
  providers: [...EXPORTED, DeadlinesProjection, DeadlineScheduler, ApplyDeadlinesHandler, SubscriberSteps],
  exports: EXPORTED,
})
export class EventSourcingModule {
  static forRoot(options: EventSourcingOptions): DynamicModule {
    const providers = [{ provide: EventSourcingOptions, useValue: options }];
    return { module: EventSourcingModule, global: true, providers };
  }

  /** Hands in a feature's decider. Its projections are found by their `@InlineProjection` or `@Subscriber`. */
  static forFeature<Context>(type: StreamType<Context>): DynamicModule {
    const useFactory = (types: StreamTypes): void => types.register(type);
    return {
      module: StreamTypeModule,
      providers: [{ provide: type.decider.opensWith, inject: [StreamTypes], useFactory }],
    };
  }
}
