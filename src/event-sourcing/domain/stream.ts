import type { Deadline, Decider } from './decider.js';
import { hashIfAny, type DomainEvent, type StoredEvent } from './event.js';
import type { Log } from './log.js';

/** A stream as it stood right after one of its events. Times are milliseconds since the epoch. */
export interface Stream<State = unknown, Event extends DomainEvent = DomainEvent> {
  readonly decider: Decider;
  readonly streamId: string;
  readonly version: number;
  readonly headHash: string;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** Its latest event, upcast. */
  readonly event: StoredEvent<Event>;
  /** That event as it was hashed. */
  readonly stored: StoredEvent;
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

export function deciderOf(deciders: readonly Decider[], first: DomainEvent): Decider {
  const decider = deciderFor(deciders, first);
  if (!decider) throw new Error(`No type of stream opens with ${first.type}.`);
  return decider;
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
    const decider = stream?.decider ?? deciderOf(deciders, event);
    return (stream = advance(decider, stream, event, sealed[index]?.metadata));
  });
}

/** The last of `replay`, for which no earlier state is held. */
export function replayAll(decider: Decider, { events, sealed }: Log, from?: Stream): Stream | undefined {
  return events.reduce(
    (stream, event, index) => advance(decider, stream, event, sealed[index]?.metadata),
    from,
  );
}

/** An event in the form that the rules write today. One that does not fit its hash is left for the audit to find. */
export function upcast({ upcasters }: Decider, stored: StoredEvent): StoredEvent {
  const upcaster = upcasters && Object.hasOwn(upcasters, stored.type) && upcasters[stored.type];
  return upcaster && hashIfAny(stored) === stored.hash ? { ...stored, data: upcaster(stored.data) } : stored;
}

export function advance(
  decider: Decider,
  stream: Stream | undefined,
  stored: StoredEvent,
  metadata?: object,
): Stream {
  const event = upcast(decider, stored);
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
    stored,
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
