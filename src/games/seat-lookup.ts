import { Injectable } from '@nestjs/common';
import type { Correlation } from '../event-sourcing/domain/log.js';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { EventStore } from '../event-sourcing/event-store.js';
import { seatingOf } from './domain/seating.js';

interface Seated {
  readonly seat: number;
  /** What must be done to the game before it takes a move. */
  readonly beforeMove?: ((correlation: Correlation) => Promise<unknown>) | undefined;
}

type FindSeat = (gameId: string, playerId: string) => Promise<Seated | undefined>;

/** A game that is part of something else names no player. Its feature, such as tournaments, says who has its seat now. */
@Injectable()
export class SeatLookup {
  private lookUp: FindSeat | undefined;

  constructor(private readonly store: EventStore) {}

  register(lookUp: FindSeat): void {
    this.lookUp = lookUp;
  }

  async find(typedId: string, playerId: string): Promise<Seated | undefined> {
    const gameId = readStreamId(typedId);
    if (gameId === null) return undefined;
    // Most moves are in a game that this node knows to be part of nothing, and are spared the query.
    const known = this.store.peek(gameId);
    return known && seatingOf(known).partOf === undefined ? undefined : this.lookUp?.(gameId, playerId);
  }
}
