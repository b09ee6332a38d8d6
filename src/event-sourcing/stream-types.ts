import { Injectable } from '@nestjs/common';
import type { Decider } from './domain/decider.js';
import type { DomainEvent } from './domain/event.js';
import type { Log } from './domain/log.js';
import { replay, type Stream } from './domain/stream.js';
import type { SealedData } from './domain/unit-of-work.js';

export interface StreamType<Context = unknown> {
  readonly decider: Decider<unknown, DomainEvent, unknown, Context>;
  /** Makes the last argument of `decide`, for a decider that needs sealed data or chance. */
  context?(sealed: SealedData): Context;
}

/** A stored log that no command can have written. The cause is left out, as it could quote the log. */
export class CorruptLog extends Error {
  constructor(streamId: string) {
    super(
      `The log of game ${streamId} is spoiled, and does not fold. To see where: cowbell audit ${streamId}`,
    );
  }
}

/** The types of stream that features have handed in through `EventSourcingModule.forFeature`. */
@Injectable()
export class StreamTypes {
  readonly deciders: Decider[] = [];
  private readonly types = new Map<Decider, StreamType>();

  register(type: StreamType): void {
    const { opensWith } = type.decider;
    if (this.deciders.some((other) => other.opensWith === opensWith))
      throw new Error(`Two types of stream open with ${opensWith}.`);
    this.deciders.push(type.decider);
    this.types.set(type.decider, type);
  }

  /** The first events of the streams that are `isLong`. */
  get longOpenings(): string[] {
    return this.deciders.filter(({ isLong }) => isLong).map(({ opensWith }) => opensWith);
  }

  readonly contextOf = (decider: Decider, sealed: SealedData): unknown => {
    const type = this.types.get(decider);
    // Its events could be written, and never read.
    if (!type) throw new Error(`No module registers the decider that opens with ${decider.opensWith}.`);
    return type.context?.(sealed);
  };

  /** The `kind` of the streams that open with this event. A newer node may have written one that this one does not know. */
  kindOf(openedWith: string): string {
    return this.deciders.find(({ opensWith }) => opensWith === openedWith)?.kind ?? 'UNKNOWN';
  }

  /** `replay`, for events that come from the database: a failure names the stream. */
  fold({ events, sealed }: Log, from?: Stream): Stream[] {
    try {
      return replay(this.deciders, events, from, sealed);
    } catch {
      throw new CorruptLog(events[0]?.gameId ?? '');
    }
  }
}
