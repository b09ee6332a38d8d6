import { Injectable } from '@nestjs/common';
import type { Decider } from './domain/decider.js';
import type { DomainEvent, Head, StoredEvent } from './domain/event.js';
import { idOf, type Log } from './domain/log.js';
import { deciderFor, deciderOf, replay, replayAll, type Stream } from './domain/stream.js';
import type { SealedData } from './domain/unit-of-work.js';

export interface Fault {
  readonly version: number | null;
  readonly summary: string;
  readonly message: string;
}

export interface StreamType<Context = unknown> {
  readonly decider: Decider<unknown, DomainEvent, unknown, Context>;
  /** Makes the last argument of `decide`, for a decider that needs sealed data or chance. */
  context?(sealed: SealedData): Context;
  /** What is first wrong with a log, or with the start of one, if it does not follow the rules. */
  faultIn?(events: readonly StoredEvent[]): Fault | undefined;
  /** The other streams that this one's results rest on, each as it must end. */
  parts?(stream: Stream): Omit<Head, 'version'>[];
}

/** A stored log that cannot be used. */
export class CorruptLog extends Error {
  constructor(streamId: string, fault: string, options?: ErrorOptions) {
    super(`The log of ${streamId} ${fault} To check it: cowbell audit ${streamId}`, options);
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

  readonly contextOf = (decider: Decider, sealed: SealedData): unknown => {
    const type = this.types.get(decider);
    // Its events could be written, and never read.
    if (!type) throw new Error(`No module registers the decider that opens with ${decider.opensWith}.`);
    return type.context?.(sealed);
  };

  /** The `kind` of the streams that open with this event. The feed must go on past a corrupt one, which has none. */
  kindOf(openedWith: string): string {
    return this.deciders.find(({ opensWith }) => opensWith === openedWith)?.kind ?? openedWith;
  }

  /** `replay`, for events that come from the database: a failure names the stream. */
  fold(log: Log, from?: Stream): Stream[] {
    return orCorrupt(log, () => replay(this.deciders, log.events, from, log.sealed));
  }

  /** The last of `fold`. */
  foldAll(log: Log, from?: Stream): Stream | undefined {
    const [first] = log.events;
    return (
      first && orCorrupt(log, () => replayAll(from?.decider ?? deciderOf(this.deciders, first), log, from))
    );
  }

  faultIn(events: readonly StoredEvent[]): Fault | undefined {
    const decider = deciderFor(this.deciders, events[0]);
    return decider && this.types.get(decider)?.faultIn?.(events);
  }

  /** Call it before a result is counted. A restore takes logs as they are, and a forged one may fold well. */
  refuseFaulty(events: readonly StoredEvent[]): void {
    const fault = this.faultIn(events);
    // Its words are left out, as they can have a player's name.
    if (fault) throw new CorruptLog(idOf({ events }), `fails its audit at version ${fault.version ?? 1}.`);
  }

  partsOf(stream: Stream): Omit<Head, 'version'>[] {
    return this.types.get(stream.decider)?.parts?.(stream) ?? [];
  }
}

function orCorrupt<Folded>(log: Log, fold: () => Folded): Folded {
  try {
    return fold();
  } catch (cause) {
    throw new CorruptLog(
      idOf(log),
      `does not fold (${String(cause)}), so it is corrupt or evolve has a bug.`,
      { cause },
    );
  }
}
