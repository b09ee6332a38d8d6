import type { Deadline, Decider } from '../../event-sourcing/domain/decider.js';
import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import type { Refusal } from '../../refusal.js';
import type { Evidence, LogEvidence } from './audit/evidence.js';
import type { GoRules } from './go.js';
import type { Search } from './review.js';
import type { GameOptions, Terms } from './terms.js';
import type { Vault } from './vault.js';

/** What the state of every kind of game has. */
export interface GameState extends Terms {
  readonly playerNames: readonly string[];
  readonly league: string | null;
  /** In a match, the name of its definition. */
  readonly game?: string;
  readonly over: boolean;
}

/** Whom a token stands for: the host, a guest with the invite code, or the seat with that number. */
export type Role = 'host' | 'invite' | number;

/** A command, and whose token it came with. */
export type Sent<Command> = Command & { readonly by: Role };

/** The command that creates a game. `idleSeconds` is the server's setting. */
export interface CreateGame<Type extends string = string, Options extends GameOptions = GameOptions> {
  readonly type: Type;
  readonly options: Options;
  readonly idleSeconds: number;
}

/** The commands that a game's deadlines send. */
export type DeadlineCommand = { readonly type: 'TimeOut' } | { readonly type: 'Abandon' };

/** How one seat's play ended. */
export interface Result {
  readonly seat: number;
  readonly playerName: string;
  readonly won: boolean;
  readonly guesses: number;
}

/** A decider, with what only games have. Its `decide` is given a dealer, and so never holds a live secret. */
export interface GameDecider<
  State extends GameState = GameState,
  Event extends DomainEvent = DomainEvent,
  Command = unknown,
  Dealer = unknown,
> extends Decider<State, Event, Sent<Command> | DeadlineCommand, Dealer> {
  deadline(state: State, updatedAt: number): Deadline<DeadlineCommand> | null;
  /** The dealer answers for what is hidden or random. */
  dealer(vault: Vault): Dealer;
  /** Everyone who holds a token by now. */
  roles(state: State): readonly Role[];
  /** The seats that a role plays for. */
  seatsOf(state: State, role: Role): readonly number[];
  /** The seat that a command is for, in a game whose seats play apart. Their events name them in `data.seat`. */
  seatFor?(state: State, command: Sent<Command>): number | Refusal | null;
  /** Whether a move is stale if its player has not seen this event of their seat. By default, it is. */
  canMakeStale?(event: DomainEvent): boolean;
  /** Whether a seat's play has begun, in a game in which it can end without that. */
  hasStarted?(state: State, seat: number): boolean;
  /** One for each seat whose play has ended. */
  results(state: State): readonly Result[];
  /** For a game that can be a daily or a round. */
  readonly go?: GoRules<State, Command>;
  readonly evidence: Evidence<State, Event, Command, Dealer>;
  /** In place of `evidence`, for a game that can be played again only with what its last event publishes. */
  evidenceFrom?(log: readonly DomainEvent[]): LogEvidence<Evidence<State, Event, Command, Dealer>>;
  /** An event in words, line by line, from the state that it left. */
  tell(state: State, event: Event): readonly string[];
  /** A seat's search for a number, or null while it goes on. A game that has no such search has no review. */
  searchOf?(state: State, seat: number): Search | null;
}
