import type { Decider } from '../../event-sourcing/domain/decider.js';
import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import { derivedId } from '../../event-sourcing/domain/stream-id.js';
import { isOfType, type Stream } from '../../event-sourcing/domain/stream.js';
import { Refusal, refuse } from '../../refusal.js';
import type { GameDecider, GameState } from './game-decider.js';

/** A game as it stood right after one of its events. Its `streamId` is the API's `gameId`. */
export interface Game<
  State extends GameState = GameState,
  Event extends DomainEvent = DomainEvent,
> extends Stream<State, Event> {
  readonly decider: GameDecider;
}

export type GameStatus = 'IN_PROGRESS' | 'FINISHED';

export function statusOf({ state }: Game): GameStatus {
  return state.over ? 'FINISHED' : 'IN_PROGRESS';
}

export function isGameDecider(decider: Decider): decider is GameDecider {
  return 'evidence' in decider;
}

export function isGame(stream: Stream | undefined): stream is Game {
  return stream !== undefined && isGameDecider(stream.decider);
}

export function isKind<State extends GameState, Event extends DomainEvent>(
  stream: Stream | undefined,
  decider: GameDecider<State, Event>,
): stream is Game<State, Event> {
  return isOfType(stream, decider);
}

/** A game has one rematch, so its id is known before it is offered. */
export function rematchIdOf(gameId: string): string {
  return derivedId('rematch', gameId);
}

export function noSuchGame(kind?: string): Refusal {
  const game = kind === 'MATCH' ? 'match' : `${kind?.toLowerCase() ?? ''} game`.trim();
  return refuse('GAME_NOT_FOUND', `There is no ${game} with that id. Check that the gameId is whole.`);
}
