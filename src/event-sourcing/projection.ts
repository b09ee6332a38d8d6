import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService, type DiscoverableDecorator } from '@nestjs/core';
import { SetupError } from '../database/errors.js';
import type { Stream } from './domain/stream.js';
import { Table, type Entity } from './table.js';

/** Keeps one table in step with the log. Every row belongs to one stream, and depends on nothing but its events. */
export interface Projection<Row extends object = object> {
  /** The rows that the stream's latest event adds or replaces. */
  rows(stream: Stream): Row[];
}

/** Marks a provider as the `Projection` of an entity's table. Its rows commit together with their events. */
export const InlineProjection: DiscoverableDecorator<Entity> = DiscoveryService.createDecorator<Entity>();

export interface ReadModel {
  readonly projection: Projection;
  readonly table: Table;
}

/** Finds the inline projections of all modules. */
@Injectable()
export class ReadModels implements OnModuleInit {
  readonly all: ReadModel[] = [];

  constructor(private readonly discovery: DiscoveryService) {}

  /** Every table that holds rows of a stream: the log, and each read model. */
  get tableNames(): string[] {
    return ['events', ...this.all.map(({ table }) => table.name)];
  }

  onModuleInit(): void {
    for (const provider of this.discovery.getProviders({ metadataKey: InlineProjection.KEY })) {
      const entity = this.discovery.getMetadataByDecorator(InlineProjection, provider);
      if (entity) this.all.push({ projection: provider.instance as Projection, table: new Table(entity) });
    }
    const unfit = this.all.find(({ table }) => !table.hasStreamColumn);
    if (unfit)
      throw new SetupError(
        `The read model ${unfit.table.name} needs a uuid column named game_id: rebuild, audit and erase find a stream's rows by it.`,
      );
    // So that reports do not depend on the order of modules.
    this.all.sort((a, b) => (a.table.name < b.table.name ? -1 : 1));
  }
}
