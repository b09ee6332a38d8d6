import type { Deadline, Decider } from './decider.js';
import type { DomainEvent, StoredEvent } from './event.js';

/** A stream as it stood right after one of its events. Times are milliseconds since the epoch. */
export interface Stream<State = unknown, Event extends DomainEvent = DomainEvent> {
  readonly decider: Decider;
  readonly streamId: string;
  readonly version: number;
  readonly headHash: string;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** Its latest event. */
  readonly event: StoredEvent<Event>;
  readonly state: State;
  /** The state that the event changed; null for the first. */
  readonly before: State | null;
  /** What its commands have noted beside their events, outside the hash. Features add keys of their own. */
  readonly metadata: object;
}

/** The decider of the stream that starts with this event. */
export function deciderFor<Type extends Decider>(
  deciders: readonly Type[],
  first: DomainEvent | undefined,
): Type | undefined {
  return deciders.find(({ opensWith }) => opensWith === first?.type);
}

/** The stream after each of these events: its whole history, or the part that follows `from`. */
export function replay(
  deciders: readonly Decider[],
  events: readonly StoredEvent[],
  from?: Stream,
  sealed: readonly { readonly metadata?: object }[] = [],
): Stream[] {
  let stream = from;
  return events.map((event, index) => {
    const decider = stream?.decider ?? deciderFor(deciders, event);
    if (!decider) throw new Error(`No type of stream opens with ${event.type}.`);
    return (stream = advance(decider, stream, event, sealed[index]?.metadata));
  });
}

export function advance(
  decider: Decider,
  stream: Stream | undefined,
  event: StoredEvent,
  metadata?: object,
): Stream {
  const at = Date.parse(event.occurredAt);
  const merged = metadata ? { ...stream?.metadata, ...metadata } : (stream?.metadata ?? {});
  return {
    decider,
    streamId: event.gameId,
    version: event.version,
    headHash: event.hash,
    createdAt: stream?.createdAt ?? at,
    updatedAt: at,
    event,
    state: decider.evolve(stream?.state, event, at, merged),
    before: stream?.state ?? null,
    metadata: merged,
  };
}

export function latest<Item>(history: readonly Item[]): Item {
  const item = history.at(-1);
  if (item === undefined) throw new Error('A history holds at least one event.');
  return item;
}

export function nextDeadline({ decider, state, updatedAt }: Stream): Deadline | null {
  return decider.deadline?.(state, updatedAt) ?? null;
}

export function isOfType<State, Event extends DomainEvent>(
  stream: Stream | undefined,
  decider: Decider<State, Event>,
): stream is Stream<State, Event> {
  return stream?.decider === decider;
}
