import { DiscoveryService, type DiscoverableDecorator } from '@nestjs/core';
import type { ICommand } from '@nestjs/cqrs';
import type { Connection } from '../../database/database.js';
import type { Stream } from '../domain/stream.js';
import type { Table } from '../table.js';

/** Marks a provider as an `AsyncProjection` or a `ProcessManager`. Its checkpoint is stored under this name. */
export const Subscriber: DiscoverableDecorator<string> = DiscoveryService.createDecorator<string>();

/** The events that a subscriber is given. It is given every erasure too. */
export interface EventFilter {
  readonly types: readonly string[];
  /** Only in streams whose first event has one of these keys in its metadata. */
  readonly withMetadata?: readonly string[];
}

/** A filter in SQL, for the event `r` of this type. The metadata is read only if the type fits. */
export function passesFilter(type: string, types: string, keys: string): string {
  return `CASE WHEN ${type} = ANY (${types})
    THEN ${keys} IS NULL OR (SELECT sealed -> 'metadata' ?| ${keys} FROM events WHERE game_id = r.game_id AND version = 1)
  END`;
}

/** Some of the feed, in its order. Handle `erased` first: a stream that is in both has been restored. */
export interface Batch {
  readonly erased: readonly { readonly streamId: string; readonly streamType: string }[];
  /** Each event, as its stream stood right after it. One that the log lost, and a restore put back, comes a second time. */
  readonly changed: readonly Stream[];
}

/** Keeps tables that span streams, a little behind the log. It is given only logs that pass their audit. */
export interface AsyncProjection {
  readonly filter: EventFilter;
  /** The tables that it alone writes. */
  readonly tables: readonly Table[];
  /** Its writes commit with its checkpoint, so each event counts once. They may depend on the batch and its tables alone. */
  project(batch: Batch, connection: Connection): Promise<void>;
}

/** Answers events with commands. After a failure a command may be sent again, so it must be idempotent. */
export interface ProcessManager {
  readonly filter: EventFilter;
  commandsFor(batch: Batch): ICommand[] | Promise<ICommand[]>;
}

export type AnySubscriber = AsyncProjection | ProcessManager;

export function isProjection(subscriber: AnySubscriber): subscriber is AsyncProjection {
  return 'project' in subscriber;
}
