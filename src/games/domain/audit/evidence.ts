import type { GenericSchema } from 'valibot';
import type { Decision } from '../../../event-sourcing/domain/decider.js';
import type { DomainEvent } from '../../../event-sourcing/domain/event.js';
import type { RefusalCode } from '../../../refusal.js';
import type { Sent } from '../game-decider.js';
import type { Hint } from '../hint.js';
import type { Opening } from '../vault.js';
import type { AuditFinding } from './finding.js';

/** What an event says of a seat's secret: the commitment to it, or its opening. */
export type Mention = { readonly seat: number } & ({ readonly commitment: string } | Opening);

/** The form of each type of event's data. Whether its values are legal is for the rules to say. */
export type Shapes<Event extends DomainEvent> = {
  readonly [Each in Event as Each['type']]: GenericSchema<unknown, Each['data']>;
};

/** What an audit knows at one command. A dealer answers from this, as it does from the vault in play. */
export interface AuditContext<Event> {
  /** The first event of the command. */
  readonly event: Event;
  /** The event after it, if the log has one. */
  readonly next: Event | undefined;
  /** Null unless the log, at any point, publishes a secret that the rules allow and that matches its commitment. */
  secret(seat: number): string | null;
  open(seat: number): Opening;
  /** Ends the audit with a finding about one of the two events. `fault` follows its name: "comes too late". */
  fail(event: Event, fault: string, expected: string, found: string): never;
}

/** An event to be named in a finding. Its data may be anything. */
interface Named {
  readonly data: Readonly<Record<string, unknown>>;
  readonly version: number;
  /** The name of the player whose seat it is about. */
  readonly player: string;
}

/** What a player calls the things in one kind of game's log. */
export interface Wording<Event extends DomainEvent = DomainEvent> {
  /** As in "Ada's guess 2 (1234)", or "the end of Ada's turn". */
  readonly events: Readonly<Record<Event['type'], (event: Named) => string>>;
  /** The fields of events' data that are this game's own. */
  readonly fields: Readonly<Record<string, string>>;
  /** For each refusal, why the move could not have been made. Its own message is advice to someone still playing. */
  readonly refusals: Partial<Record<RefusalCode, string>>;
  secret(player: string): string;
  hint?(hint: Hint): string;
}

/** How to read one kind of game's log as the commands that must have made it. */
export interface Evidence<State, Event extends DomainEvent, Command, Dealer> {
  readonly shapes: Shapes<Event>;
  /** The shape of every other type of event, in a game whose events are not all known in advance. */
  readonly otherEvents?: GenericSchema<unknown, object>;
  readonly wording: Wording<Event>;
  mentions(event: Event): readonly Mention[];
  /** Whether this could be a secret of the game that opens with `first`. */
  allows(secret: string, first: Event): boolean;
  /** The events that open a game, when its creator chose what the first event says they did. */
  reopen(context: AuditContext<Event>): Decision<Event>;
  /** The command whose events start with this one; null if there is none. */
  commandFor(event: Event): Sent<Command> | null;
  dealer(context: AuditContext<Event>, state: State): Dealer;
}

/** The evidence for one log, with what was found in gathering it. */
export interface LogEvidence<ForLog> {
  readonly evidence: ForLog;
  readonly findings: readonly AuditFinding[];
  /** The rules that it lacks, if it can check only the rest. */
  readonly unchecked?: string | undefined;
}

export function shapeOf(
  { shapes, otherEvents }: Pick<Evidence<unknown, DomainEvent, unknown, unknown>, 'shapes' | 'otherEvents'>,
  type: string,
): GenericSchema<unknown, object> | undefined {
  return Object.hasOwn(shapes, type) ? shapes[type] : otherEvents;
}
