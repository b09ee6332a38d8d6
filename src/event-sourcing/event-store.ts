import { Inject, Injectable, Logger } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import type { GameEvent } from './domain/event.js';
import { readGameId } from './domain/stream-id.js';
import type { Game } from './domain/stream.js';
import { Database } from '../database/database.js';
import { fold, foldStrictly } from './stream-types.js';
import { GroupCommit, type Decide } from './group-commit.js';
import { findGone, readEvents, readLogs, type Log } from './event-log.js';
import { MODELS, type ReadModel } from './projection.js';
import { Writer } from './event-writer.js';

/** Published on the EventBus after a commit on this node. */
export class EventsCommitted {
  constructor(readonly gameIds: readonly string[]) {}
}

/** The logs of all games, of every kind. */
@Injectable()
export class EventStore {
  private readonly commits: GroupCommit;
  /** The games that have been logged as spoiled. */
  private readonly spoiled = new Set<string>();

  constructor(
    private readonly database: Database,
    eventBus: EventBus,
    @Inject(MODELS) models: readonly ReadModel[],
  ) {
    this.commits = new GroupCommit(database, new Writer(database.source, models), (gameIds) => {
      // The replies go out first.
      setImmediate(() => void eventBus.publish(new EventsCommitted(gameIds)));
    });
  }

  /** Runs `decide` under the game's lock, and resolves once its events and their projections are committed. */
  append<Result>(gameId: string, decide: Decide<Result>): Promise<Result> {
    return this.commits.submit(gameId, decide);
  }

  drain(): Promise<void> {
    return this.commits.drain();
  }

  /** Null if there is no such game. */
  async events(typedId: string): Promise<GameEvent[] | null> {
    const gameId = readGameId(typedId);
    return gameId === null ? null : ((await this.eventsAfter(new Map([[gameId, 0]]))).get(gameId) ?? null);
  }

  /** The game after each of its events; null if there is no such game. */
  async history(typedId: string): Promise<Game[] | null> {
    const events = await this.events(typedId);
    return events && fold(events);
  }

  /** Several games as they are now, in one read. One whose log is spoiled is left out. */
  async games(gameIds: readonly string[]): Promise<Game[]> {
    if (gameIds.length === 0) return [];
    const logs = await this.eventsAfter(new Map(gameIds.map((gameId) => [gameId, 0])));
    return gameIds.flatMap((gameId) => {
      try {
        return foldStrictly(logs.get(gameId) ?? []).slice(-1);
      } catch (error) {
        if (!this.spoiled.has(gameId)) Logger.error(error);
        this.spoiled.add(gameId);
        return [];
      }
    });
  }

  eventsAfter(versions: ReadonlyMap<string, number>): Promise<Map<string, GameEvent[]>> {
    return readEvents(this.database, versions);
  }

  /** The ids of those of these games that have been erased since they were read. */
  erased(games: readonly Game[]): Promise<Set<string>> {
    return findGone(
      this.database,
      games.map(({ event }) => event),
    );
  }

  /** A log with its sealed data, for checking a token outside a command. */
  async sealedLog(typedId: string): Promise<Log | null> {
    const gameId = readGameId(typedId);
    return gameId === null ? null : ((await readLogs(this.database, [gameId])).get(gameId) ?? null);
  }
}
