import { Injectable, Logger } from '@nestjs/common';
import type { StoredEvent } from '../event-sourcing/domain/event.js';
import { NO_LOG, type FoldedLog, type Log, type Sealed } from '../event-sourcing/domain/log.js';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { latest } from '../event-sourcing/domain/stream.js';
import { EventStore } from '../event-sourcing/event-store.js';
import { CorruptLog, StreamTypes } from '../event-sourcing/stream-types.js';
import { shapeOf } from './domain/audit/evidence.js';
import { fit } from './domain/audit/shapes.js';
import { isGame, type Game } from './domain/game.js';
import { GameKinds } from './game-kinds.js';

/** Reads games from the event store. To all of these, a stream that is no game does not exist. */
@Injectable()
export class GameRepository {
  /** The games that have been logged as corrupt. */
  private readonly corrupt = new Set<string>();

  constructor(
    private readonly store: EventStore,
    private readonly types: StreamTypes,
    private readonly kinds: GameKinds,
  ) {}

  async events(typedId: string): Promise<readonly StoredEvent[] | null> {
    return (await this.log(typedId))?.events ?? null;
  }

  /** The game after each of its events. */
  async history(typedId: string): Promise<Game[] | null> {
    const log = await this.log(typedId);
    return log && this.types.fold(log).filter(isGame);
  }

  /** The game with its sealed data, for checking a token outside a command. */
  async withSealed(typedId: string): Promise<{ game: Game; sealed: readonly Sealed[] } | null> {
    const gameId = readStreamId(typedId);
    const log =
      gameId === null ? undefined : await this.store.logWithSealed(gameId, this.kinds.otherOpenings);
    if (!log || !this.kinds.isGameLog(log.events)) return null;
    return { game: latest(this.types.fold(log).filter(isGame)), sealed: log.sealed };
  }

  /** Any stream with its sealed data, from this node's cache: for what is asked again after every move. */
  async current(typedId: string): Promise<FoldedLog> {
    const gameId = readStreamId(typedId);
    return gameId === null ? NO_LOG : this.store.latestLog(gameId);
  }

  /** Several games as they are now, in one read. One whose log is corrupt is left out. */
  async many(gameIds: readonly string[]): Promise<Game[]> {
    if (gameIds.length === 0) return [];
    const logs = await this.store.eventsAfter(new Map(gameIds.map((gameId) => [gameId, 0])));
    return gameIds.flatMap((gameId) => {
      try {
        return this.foldStrictly(logs.get(gameId) ?? NO_LOG).slice(-1);
      } catch (error) {
        if (!this.corrupt.has(gameId)) Logger.error(error);
        this.corrupt.add(gameId);
        return [];
      }
    });
  }

  private async log(typedId: string): Promise<Log | null> {
    const gameId = readStreamId(typedId);
    if (gameId === null) return null;
    const log = await this.store.publicLog(gameId, this.kinds.otherOpenings);
    return log && this.kinds.isGameLog(log.events) ? log : null;
  }

  /** Checks each event's shape too: in a list, one game with a missing value would fail the whole reply. */
  private foldStrictly(log: Log): Game[] {
    const history = this.types.fold(log).filter(isGame);
    for (const { decider, event } of history) {
      const shape = shapeOf(decider.evidence, event.type);
      if (!shape || 'path' in fit(shape, event.data))
        throw new CorruptLog(event.gameId, `is corrupt at version ${event.version}.`);
    }
    return history;
  }
}
