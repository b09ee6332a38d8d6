import type { Type } from '@nestjs/common';
import type { Decider } from './domain/decider.js';
import type { DomainEvent } from './domain/event.js';
import type { Stream } from './domain/stream.js';

const classes = new WeakMap<Decider, Map<string, Type<EventCommitted>>>();

/**
 * Each event goes on the EventBus as one of these after its commit, on the node that wrote it. A node that dies just then
 * publishes nothing, so work that must not be lost is a `@Subscriber`.
 */
export class EventCommitted<State = unknown, Event extends DomainEvent = DomainEvent> {
  /** The stream as the event left it. */
  constructor(readonly stream: Stream<State, Event>) {}

  /** The class of one type of event, for `@EventsHandler`. */
  static of<State, Event extends DomainEvent, Name extends Event['type']>(
    decider: Decider<State, Event>,
    type: Name,
  ): Type<EventCommitted<State, Extract<Event, { type: Name }>>> {
    const ofDecider = classes.get(decider) ?? new Map<string, Type<EventCommitted>>();
    classes.set(decider, ofDecider);
    if (!ofDecider.has(type)) ofDecider.set(type, class extends EventCommitted {});
    return ofDecider.get(type) as Type<EventCommitted<State, Extract<Event, { type: Name }>>>;
  }

  static from(stream: Stream): EventCommitted {
    return new (classes.get(stream.decider)?.get(stream.event.type) ?? EventCommitted)(stream);
  }
}

/** Published once for each commit on this node. */
export class StreamsChanged {
  constructor(readonly streamIds: readonly string[]) {}
}
