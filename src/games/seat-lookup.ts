import { Injectable } from '@nestjs/common';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { EventStore } from '../event-sourcing/event-store.js';
import { seatingOf } from './domain/seating.js';

type FindSeat = (gameId: string, playerId: string, isMoving: boolean) => Promise<number | undefined>;

/** A game that is part of something else names no player. The feature that made it says who has its seat at the moment. */
@Injectable()
export class SeatLookup {
  private lookUp: FindSeat | undefined;

  constructor(private readonly store: EventStore) {}

  register(lookUp: FindSeat): void {
    this.lookUp = lookUp;
  }

  /** With `isMoving`, the feature may first bring the game up to date. */
  async find(typedId: string, playerId: string, isMoving = false): Promise<number | undefined> {
    const gameId = readStreamId(typedId);
    if (gameId === null) return undefined;
    // Most moves are in a game that this node knows to be part of nothing, and are spared the query.
    const known = this.store.peekFirst(gameId);
    return known && seatingOf(known).partOf === undefined
      ? undefined
      : this.lookUp?.(gameId, playerId, isMoving);
  }
}
