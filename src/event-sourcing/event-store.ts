import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { Database } from '../database/database.js';
import type { Log } from './domain/log.js';
import type { Stream } from './domain/stream.js';
import { findGone, readEvents, readLogs } from './event-log.js';
import { EventWriter } from './event-writer.js';
import { GroupCommit, type Decide } from './group-commit.js';
import { ReadModels } from './projection.js';
import { StreamCache } from './stream-cache.js';
import { StreamTypes } from './stream-types.js';

/** Published on the EventBus after a commit on this node. */
export class EventsCommitted {
  constructor(readonly streamIds: readonly string[]) {}
}

/** Appends to streams of every type, and reads them. */
@Injectable()
export class EventStore implements OnApplicationShutdown {
  private readonly commits: GroupCommit;

  constructor(
    private readonly database: Database,
    types: StreamTypes,
    models: ReadModels,
    eventBus: EventBus,
  ) {
    const [cache, writer] = [new StreamCache(types), new EventWriter(models.all)];
    this.commits = new GroupCommit(database, cache, writer, (streamIds) => {
      // The replies go out first.
      setImmediate(() => void eventBus.publish(new EventsCommitted(streamIds)));
    });
  }

  /** Runs `decide` under the stream's lock, and resolves once its events and their projections are committed. */
  append<Result>(streamId: string, decide: Decide<Result>): Promise<Result> {
    return this.commits.submit(streamId, decide);
  }

  /** A stream's events with their metadata, and no other sealed data. */
  async events(streamId: string): Promise<Log | undefined> {
    return (await this.eventsAfter(new Map([[streamId, 0]]))).get(streamId);
  }

  /** `events` after the version given for each stream, in one read. A stream with none is left out. */
  eventsAfter(versions: ReadonlyMap<string, number>): Promise<Map<string, Log>> {
    return readEvents(this.database, versions);
  }

  /** A stream's events with their sealed data. */
  async log(streamId: string): Promise<Log | undefined> {
    return (await readLogs(this.database, [streamId])).get(streamId);
  }

  /** The ids of those of these streams that have been erased since they were read. */
  erased(streams: readonly Stream[]): Promise<Set<string>> {
    return findGone(
      this.database,
      streams.map(({ event }) => event),
    );
  }

  onApplicationShutdown(): Promise<void> {
    return this.commits.drain();
  }
}
