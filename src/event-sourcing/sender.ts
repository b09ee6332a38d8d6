import type { Correlation } from './domain/log.js';

/**
 * Who sent a command, and in which request. It is passed along, since before Node 24 an `AsyncLocalStorage` slows
 * every promise, and takes an eighth off the rate of guesses.
 */
export interface Sender<PlayerId = string | null> {
  readonly playerId: PlayerId;
  readonly correlation: Correlation;
}
