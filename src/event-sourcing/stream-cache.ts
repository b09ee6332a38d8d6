import { LRUCache } from 'lru-cache';
import type { Connection } from '../database/database.js';
import { NO_LOG, type FoldedLog } from './domain/log.js';
import { readChangedLogs } from './event-log.js';
import { StreamTypes } from './stream-types.js';

const KEPT_STREAMS = 2000;
const KEPT_EVENTS = 100_000;

/**
 * The streams that were last used on this node. A copy is used only if its last hash is still stored, which covers every
 * event before it. Sealed data is written with its event, and never changes.
 */
export class StreamCache {
  private readonly copies = new LRUCache<string, FoldedLog>({
    max: KEPT_STREAMS,
    maxSize: KEPT_EVENTS,
    sizeCalculation: ({ events }) => events.length,
  });

  constructor(private readonly types: StreamTypes) {}

  /** Each stream is folded only when it is asked for, so that a log that does not fold fails no other stream's command. */
  async read(connection: Connection, streamIds: readonly string[]): Promise<(streamId: string) => FoldedLog> {
    const copies = new Map(streamIds.map((streamId) => [streamId, this.copies.get(streamId)]));
    const changed = await readChangedLogs(
      connection,
      Array.from(copies, ([streamId, copy]) => copy?.stream ?? { streamId, version: 0, headHash: null }),
    );
    return (streamId) => {
      const [copy, log] = [copies.get(streamId), changed.get(streamId)];
      if (!log) return copy ?? NO_LOG;
      if (!copy?.stream || log.events[0]?.version !== copy.stream.version + 1)
        return { stream: this.types.foldAll(log), ...log };
      return {
        stream: this.types.foldAll(log, copy.stream),
        events: copy.events.concat(log.events),
        sealed: copy.sealed.concat(log.sealed),
      };
    };
  }

  /** Without asking the database, so it may be out of date. */
  peek(streamId: string): FoldedLog | undefined {
    return this.copies.peek(streamId);
  }

  /** Only for what has been committed. */
  keep(streamId: string, log: FoldedLog): void {
    if (log.stream) this.copies.set(streamId, log);
    else this.copies.delete(streamId);
  }
}
