import type { DataSource } from 'typeorm';
import type { Game } from './domain/stream.js';
import { Table } from './table.js';

export type Entity<Row extends object = object> = new () => Row;

/** Keeps one table in step with the log. Every row belongs to one game, and depends on nothing but its events. */
export interface Projection<Row extends object = object> {
  readonly entity: Entity<Row>;
  /** What a rebuild puts in the columns that the database fills in during play. */
  readonly rebuilt?: Partial<Row>;
  /** The rows that the game's latest event adds or replaces. */
  rows(game: Game): Row[];
}

export interface ReadModel {
  readonly projection: Projection;
  readonly table: Table;
}

/** Injects every read model. */
export const MODELS: unique symbol = Symbol('read models');

export function readModelsOf(source: DataSource, projections: readonly Projection[]): ReadModel[] {
  return projections.map((projection) => ({
    projection,
    table: new Table(source.getMetadata(projection.entity)),
  }));
}
