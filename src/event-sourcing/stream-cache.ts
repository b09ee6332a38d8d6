import { LRUCache } from 'lru-cache';
import type { Connection } from '../database/database.js';
import type { FoldedLog } from './domain/log.js';
import { readChangedLogs } from './event-log.js';
import { StreamTypes } from './stream-types.js';

const KEPT_EVENTS = 10_000;
const EMPTY_LOG: FoldedLog = { history: [], sealed: [] };

/**
 * The streams that were last written on this node. A copy is used only if its last hash is still the stored one, which
 * covers every event before it. Sealed data is written with its event, and never changes.
 */
export class StreamCache {
  private readonly copies = new LRUCache<string, FoldedLog>({
    maxSize: KEPT_EVENTS,
    sizeCalculation: ({ history }) => history.length,
  });

  constructor(private readonly types: StreamTypes) {}

  /** Each stream is folded only when it is asked for, so that a log that does not fold fails no other stream's command. */
  async read(connection: Connection, streamIds: readonly string[]): Promise<(streamId: string) => FoldedLog> {
    const copies = new Map(streamIds.map((streamId) => [streamId, this.copies.get(streamId) ?? EMPTY_LOG]));
    const heads = Array.from(copies.values(), ({ history }) => history.at(-1)?.headHash ?? null);
    const changed = await readChangedLogs(connection, streamIds, heads);
    return (streamId) => {
      const log = changed.get(streamId);
      return log
        ? { history: this.types.fold(log), sealed: log.sealed, isErased: log.isErased }
        : (copies.get(streamId) ?? EMPTY_LOG);
    };
  }

  /** Only for what has been committed. */
  keep(streamId: string, folded: FoldedLog): void {
    if (folded.history.length > 0) this.copies.set(streamId, folded);
    else this.copies.delete(streamId);
  }
}
