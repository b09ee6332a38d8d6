import type { StoredEvent } from '../../event-sourcing/domain/event.js';
import { Refusal, refuse } from '../../refusal.js';
import type { Sent } from './game-decider.js';
import type { Game } from './game.js';

/** Refuses a move whose player had not seen every event of their seat. Other seats' events do not count. */
export function refuseStale(
  { decider, state, version }: Game,
  events: readonly StoredEvent[],
  command: Sent<unknown>,
  seenVersion: number,
): Refusal | null {
  const seat = decider.seatFor?.(state, command) ?? null;
  if (seat instanceof Refusal) return seat;
  if (seenVersion < 1 || seenVersion > version)
    return refuse('STALE_MOVE', `This game has no version ${seenVersion}, so the move was not made.`);

  const missed = events
    .slice(seenVersion)
    .filter((event) => decider.canMakeStale?.(event) ?? true)
    .some(({ data }) => seat === null || ('seat' in data && data.seat === seat));
  return missed
    ? refuse('STALE_MOVE', 'The game has moved on since you saw it, so the move was not made. Look again.')
    : null;
}
