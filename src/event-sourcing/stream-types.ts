import { fit, type Shape } from '../games/domain/audit/shapes.js';
import type { GameEvent } from './domain/event.js';
import { replay, type Game } from './domain/stream.js';

/** A stored log that no command can have written. The cause is left out, as it could quote the log. */
export class SpoiledLog extends Error {
  constructor(gameId: string) {
    super(`The log of game ${gameId} is spoiled, and does not fold. To see where: cowbell audit ${gameId}`);
  }
}

/** `replay`, for events that come from the database: a failure names the game. */
export function fold(events: readonly GameEvent[], from?: Game): Game[] {
  try {
    return replay(events, from);
  } catch {
    throw new SpoiledLog(events[0]?.gameId ?? '');
  }
}

/** For a game that is served among others, where a field that lacks its value would fail them all. */
export function foldStrictly(events: readonly GameEvent[]): Game[] {
  const history = fold(events);
  for (const { decider, event } of history) {
    const shape = (decider.evidence.shapes as Partial<Record<string, Shape<object>>>)[event.type];
    if (!shape || 'path' in fit(shape, event.data)) throw new SpoiledLog(event.gameId);
  }
  return history;
}
