import { LRUCache } from 'lru-cache';
import type { Game } from './domain/stream.js';
import type { Connection } from '../database/database.js';
import { fold } from './stream-types.js';
import { readChangedLogs, type Sealed } from './event-log.js';

/** A whole log, folded: the game after each event, and what is sealed with it. Empty if there is no such game. */
export interface Folded {
  readonly history: readonly Game[];
  readonly sealed: readonly Sealed[];
}

const KEPT_EVENTS = 10_000;
const NO_GAME: Folded = { history: [], sealed: [] };

/**
 * The games that were last played on this node. A copy is never trusted: it is used only if its last hash is still the
 * log's, and that hash stands for every event before it. Sealed data is written with its event, and never changes.
 */
export class RecentGames {
  private readonly copies = new LRUCache<string, Folded>({
    maxSize: KEPT_EVENTS,
    sizeCalculation: ({ history }) => history.length + 1,
  });

  /** Each game is folded only when it is asked for, so that a log that does not fold fails no other game's command. */
  async read(connection: Connection, gameIds: readonly string[]): Promise<(gameId: string) => Folded> {
    const copies = new Map(gameIds.map((gameId) => [gameId, this.copies.get(gameId) ?? NO_GAME]));
    const heads = Array.from(copies.values(), ({ history }) => history.at(-1)?.headHash ?? null);
    const changed = await readChangedLogs(connection, gameIds, heads);
    return (gameId) => {
      const log = changed.get(gameId);
      return log ? { history: fold(log.events), sealed: log.sealed } : (copies.get(gameId) ?? NO_GAME);
    };
  }

  /** Only for what has been committed. */
  keep(gameId: string, folded: Folded): void {
    this.copies.set(gameId, folded);
  }
}
