import { Refusal } from '../../refusal.js';
import type { DomainEvent } from './event.js';

export type Decision<Event> = readonly Event[] | Refusal;

/** A command that is sent when its time comes. */
export interface Deadline<Command = unknown> {
  readonly at: number;
  readonly command: Command;
}

/** The rules of one type of stream, as pure functions. Times are milliseconds since the epoch. */
export interface Decider<
  State = unknown,
  Event extends DomainEvent = DomainEvent,
  Command = unknown,
  Context = unknown,
> {
  /** What readers of the feed know this type of stream as. */
  readonly kind: string;
  /** The type of a stream's first event, by which the stream is known to be of this type. */
  readonly opensWith: Event['type'];
  /** Turns a command into events, or refuses it. A stream that does not exist yet has no state. */
  decide(state: State | undefined, command: Command, now: number, context: Context): Decision<Event>;
  /** Folds one event into the state. `metadata` is the stream's, with this event's keys; a transcript has none. */
  evolve(state: State | undefined, event: Event, at: number, metadata?: object): State;
  /** For a type of event whose data has changed: gives its data of any age, today's too, in today's form. */
  readonly upcasters?: Readonly<Partial<Record<string, (data: object) => object>>>;
  /** What is due next if nothing else happens. `updatedAt` is the time of the latest event. */
  deadline?(state: State, updatedAt: number): Deadline<Command> | null;
}

/** The first event of a type, among those of a command that always emits one. */
export function firstOf<Event extends DomainEvent, Type extends Event['type']>(
  events: readonly Event[],
  type: Type,
): Extract<Event, { type: Type }> {
  const found = events.find((event): event is Extract<Event, { type: Type }> => event.type === type);
  if (!found) throw new Error(`The command emitted no ${type}.`);
  return found;
}
