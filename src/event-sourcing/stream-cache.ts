import { LRUCache } from 'lru-cache';
import type { Connection } from '../database/database.js';
import { extend, type FoldedLog, type Log } from './domain/log.js';
import { latest } from './domain/stream.js';
import { readChangedLogs } from './event-log.js';
import { StreamTypes } from './stream-types.js';

const KEPT_EVENTS = 10_000;
// So that the states of a long stream are not all in memory at once.
const FOLDED_AT_ONCE = 500;
const EMPTY_LOG: FoldedLog = { history: [], sealed: [] };

/**
 * The streams that were last used on this node. A copy is used only if its last hash is still stored, which covers every
 * event before it. Sealed data is written with its event, and never changes.
 */
export class StreamCache {
  private readonly copies = new LRUCache<string, FoldedLog>({
    maxSize: KEPT_EVENTS,
    // The one state of a long stream grows with its events too, by less.
    sizeCalculation: ({ history }) => history.length + Math.floor(Math.max(latest(history).version, 0) / 10),
  });

  constructor(private readonly types: StreamTypes) {}

  /** Each stream is folded only when it is asked for, so that a log that does not fold fails no other stream's command. */
  async read(connection: Connection, streamIds: readonly string[]): Promise<(streamId: string) => FoldedLog> {
    const copies = new Map(streamIds.map((streamId) => [streamId, this.copies.get(streamId) ?? EMPTY_LOG]));
    const changed = await readChangedLogs(
      connection,
      Array.from(
        copies,
        ([streamId, { history }]) => history.at(-1) ?? { streamId, version: 0, headHash: null },
      ),
    );
    return (streamId) => {
      const copy = copies.get(streamId) ?? EMPTY_LOG;
      const log = changed.get(streamId);
      if (!log) return copy;
      const followsOn = log.events[0]?.version === (copy.history.at(-1)?.version ?? 0) + 1;
      return this.foldOnto(followsOn ? copy : { ...EMPTY_LOG, isErased: log.isErased }, log);
    };
  }

  /** Without asking the database, so it may be out of date. */
  peek(streamId: string): FoldedLog | undefined {
    return this.copies.peek(streamId);
  }

  /** Only for what has been committed. */
  keep(streamId: string, folded: FoldedLog): void {
    if (folded.history.length > 0) this.copies.set(streamId, folded);
    else this.copies.delete(streamId);
  }

  private foldOnto(start: FoldedLog, log: Log): FoldedLog {
    let folded = start;
    for (let from = 0; from < log.events.length; from += FOLDED_AT_ONCE) {
      const events = log.events.slice(from, from + FOLDED_AT_ONCE);
      const sealed = log.sealed.slice(from, from + FOLDED_AT_ONCE);
      const history = this.types.fold({ events, sealed }, folded.history.at(-1));
      folded = extend(
        folded,
        history.map((stream, index) => ({ stream, sealed: sealed[index] ?? {} })),
      );
    }
    return folded;
  }
}
