import type { Lapse } from './game-decider.js';
import { latest, record, type Game } from '../../event-sourcing/domain/stream.js';
import { accepted } from '../../refusal.js';

export interface Deadline {
  readonly at: number;
  readonly command: Lapse;
}

/** When a game will be abandoned if nothing more happens. */
export function expiryOf({ state, updatedAt }: Game): number | null {
  return state.over ? null : updatedAt + state.idleSeconds * 1000;
}

export function nextDeadline(game: Game): Deadline | null {
  const expiry = expiryOf(game);
  if (expiry === null) return null;
  const timeOut = game.decider.deadline(game.state);
  return timeOut !== null && timeOut <= expiry
    ? { at: timeOut, command: { type: 'TimeOut' } }
    : { at: expiry, command: { type: 'Abandon' } };
}

/** Applies every deadline up to `now`, in order. Events carry their deadline's time, however late this runs. */
export function applyDeadlines(game: Game, dealer: unknown, now: number): Game[] {
  const due = nextDeadline(game);
  if (!due || due.at > now) return [];
  const lapsed = record(game, accepted(game.decider.decide(game.state, due.command, dealer, due.at)), due.at);
  return [...lapsed, ...applyDeadlines(latest(lapsed), dealer, now)];
}
