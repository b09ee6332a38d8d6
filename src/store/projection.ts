import type { Game } from '../rules/game.js';

export type Entity<Row extends object = object> = new () => Row;

/** Keeps one table in step with the log. Every row belongs to one game, and depends on nothing but its events. */
export interface Projection<Row extends object = object> {
  readonly entity: Entity<Row>;
  /** The rows that the game's latest event adds or replaces. */
  rows(game: Game): Row[];
}

/** Injects every projection. */
export const PROJECTIONS: unique symbol = Symbol('projections');
