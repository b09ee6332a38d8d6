import type { Deadline } from '../../event-sourcing/domain/decider.js';
import type { DeadlineCommand, GameState } from './game-decider.js';

/** When a game will be abandoned if nothing more happens. */
export function expiryOf({ over, idleSeconds }: GameState, updatedAt: number): number | null {
  return over ? null : updatedAt + idleSeconds * 1000;
}

/** A game's `deadline`: the time-out of a running clock if that comes first, and otherwise its abandonment. */
export function gameDeadline(
  state: GameState,
  updatedAt: number,
  timeOutAt: number | null = null,
): Deadline<DeadlineCommand> | null {
  const expiry = expiryOf(state, updatedAt);
  if (expiry === null) return null;
  return timeOutAt !== null && timeOutAt <= expiry
    ? { at: timeOutAt, command: { type: 'TimeOut' } }
    : { at: expiry, command: { type: 'Abandon' } };
}
