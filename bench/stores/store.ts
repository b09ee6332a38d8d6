import type { Player } from '../player.js';

/** What the module of an event store exports, for the benchmark to drive it with no HTTP. */
export interface Store {
  /** Opens it as a server would. Gives the way for a player to join. */
  players(databaseUrl: string): Promise<() => Player>;
  /** Opens it with nothing running but the projection that fills `streak_days`. */
  projection(databaseUrl: string): Promise<{ catchUp(): Promise<void>; close(): Promise<void> }>;
}
