import type { Evidence } from './audit/evidence.js';
import type { Fact } from '../../event-sourcing/domain/event.js';
import type { Refusal } from '../../refusal.js';
import type { Search } from './review.js';
import type { Terms } from './terms.js';
import type { Vault } from './vault.js';

/** What the state of every kind of game has. */
export interface GameState extends Terms {
  readonly playerNames: readonly string[];
  readonly league: string | null;
  readonly over: boolean;
}

/** Whom a token stands for: the host, a guest with the invite code, or the seat with that number. */
export type Role = 'host' | 'invite' | number;

/** A command, and whose token it came with. */
export type Sent<Command> = Command & { readonly by: Role };

/** The commands that the passing of time sends. */
export type Lapse = { readonly type: 'TimeOut' } | { readonly type: 'Abandon' };

/** How one seat's play ended. */
export interface Result {
  readonly seat: number;
  readonly playerName: string;
  readonly won: boolean;
  readonly guesses: number;
}

export type Decision<Event> = readonly Event[] | Refusal;

/** The whole of one kind of game. */
export interface Decider<
  State extends GameState = GameState,
  Event extends Fact = Fact,
  Command = unknown,
  Dealer = unknown,
> {
  readonly kind: string;
  /** The type of the first event, by which a log is known to be of this kind. */
  readonly opensWith: Event['type'];
  /** Folds in one event, from its public data alone. There is no state before the first. */
  evolve(state: State | undefined, event: Event, at: number): State;
  decide(state: State, command: Sent<Command> | Lapse, dealer: Dealer, now: number): Decision<Event>;
  /** The dealer answers for what is hidden or random, so `decide` never holds a live secret. */
  dealer(vault: Vault): Dealer;
  /** When `TimeOut` is next due, if a clock is running. */
  deadline(state: State): number | null;
  /** Everyone who holds a token by now. */
  roles(state: State): readonly Role[];
  /** The seats that a role plays for. */
  seatsOf(state: State, role: Role): readonly number[];
  /** The seat that a command is for, in a game whose seats play apart. Their events name them in `data.seat`. */
  seatFor?(state: State, command: Sent<Command>): number | Refusal | null;
  /** One for each seat whose play has ended. */
  results(state: State): readonly Result[];
  readonly evidence: Evidence<State, Event, Command, Dealer>;
  /** An event in words, line by line, from the state that it left. */
  tell(state: State, event: Event): readonly string[];
  /** A seat's search for a number, or null while it goes on. A game that has no such search has no review. */
  searchOf?(state: State, seat: number): Search | null;
}

/** The first event of a type, among those of a command that always makes one. */
export function firstOf<Event extends Fact, Type extends Event['type']>(
  events: readonly Event[],
  type: Type,
): Extract<Event, { type: Type }> {
  const found = events.find((event): event is Extract<Event, { type: Type }> => event.type === type);
  if (!found) throw new Error(`The command made no ${type}.`);
  return found;
}
