import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { Database } from '../database/database.js';
import type { FoldedLog, Log } from './domain/log.js';
import type { Stream } from './domain/stream.js';
import { EventCommitted, StreamsChanged } from './event-committed.js';
import { findGone, readEvents, readLogs } from './event-log.js';
import { EventWriter } from './event-writer.js';
import { GroupCommit, type Decide } from './group-commit.js';
import { ReadModels } from './projection.js';
import { StreamCache } from './stream-cache.js';
import { StreamTypes } from './stream-types.js';
import { inSpan } from './tracing.js';

/** Appends to streams of every type, and reads them. */
@Injectable()
export class EventStore implements OnApplicationShutdown {
  private readonly commits: GroupCommit;
  private readonly cache: StreamCache;
  private readonly firstReads = new Map<string, Promise<unknown>>();

  constructor(
    private readonly database: Database,
    types: StreamTypes,
    models: ReadModels,
    eventBus: EventBus,
  ) {
    this.cache = new StreamCache(types);
    this.commits = new GroupCommit(database, this.cache, new EventWriter(models.all), (written) => {
      // The replies go out first.
      setImmediate(() => {
        const changed = new StreamsChanged([...new Set(written.map(({ streamId }) => streamId))]);
        void eventBus.publishAll([changed, ...written.map((stream) => EventCommitted.from(stream))]);
      });
    });
  }

  /** Runs `decide` under the stream's lock, and resolves once its events and their projections are committed. */
  append<Result>(streamId: string, decide: Decide<Result>): Promise<Result> {
    const attributes = { 'cowbell.stream_id': streamId };
    return inSpan('commit', { attributes }, () => this.commits.submit(streamId, decide));
  }

  async latest(streamId: string): Promise<Stream | undefined> {
    return (await this.latestLog(streamId)).stream;
  }

  /** A stream as it is now, with its sealed data. It reads only the events that this node has not folded yet. */
  async latestLog(streamId: string): Promise<FoldedLog> {
    // Those who come while a whole log is being folded wait for that, and then read only what is newer.
    const first = this.firstReads.get(streamId);
    if (first) await first;
    const read = this.cache.read(this.database, [streamId]).then((logOf) => {
      const log = logOf(streamId);
      this.cache.keep(streamId, log);
      return log;
    });
    if (first || this.cache.peek(streamId)) return read;
    this.firstReads.set(streamId, read);
    return read.finally(() => this.firstReads.delete(streamId));
  }

  /** `latest` for several streams, in one read. One that is gone or corrupt is left out. */
  async latestOf(streamIds: readonly string[]): Promise<Stream[]> {
    if (streamIds.length === 0) return [];
    const logOf = await this.cache.read(this.database, streamIds);
    return streamIds.flatMap((streamId) => {
      try {
        const log = logOf(streamId);
        this.cache.keep(streamId, log);
        return log.stream ?? [];
      } catch {
        return [];
      }
    });
  }

  /** A stream as this node last saw it, if it happens to have it in memory. */
  peek(streamId: string): Stream | undefined {
    return this.cache.peek(streamId)?.stream;
  }

  /** A stream's events with their metadata, and no other sealed data. */
  async publicLog(streamId: string, unlessOpenedWith?: readonly string[]): Promise<Log | undefined> {
    return (await this.eventsAfter(new Map([[streamId, 0]]), unlessOpenedWith)).get(streamId);
  }

  /** `publicLog` after the version given for each stream, in one read. A stream with no such event is left out. */
  eventsAfter(
    versions: ReadonlyMap<string, number>,
    unlessOpenedWith?: readonly string[],
  ): Promise<Map<string, Log>> {
    return readEvents(this.database, versions, unlessOpenedWith);
  }

  async logWithSealed(streamId: string, unlessOpenedWith?: readonly string[]): Promise<Log | undefined> {
    return (await readLogs(this.database, [streamId], unlessOpenedWith)).get(streamId);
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
