// What an author writes. These types are the package's `cowbell/game`.

/** A schema from Zod, Valibot, ArkType or any other library that implements https://standardschema.dev. */
export interface StandardSchema<Input = unknown, Output = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => SchemaResult<Output> | Promise<SchemaResult<Output>>;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
    readonly jsonSchema?: { readonly input: (options: { readonly target: string }) => object };
  };
}

export type SchemaResult<Output = unknown> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly SchemaIssue[] };

export interface SchemaIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

export type MoveSchemas = Readonly<Record<string, StandardSchema>>;

/** What a player sends for a move, or what its schema makes of that. */
export type DataOf<Schema extends StandardSchema, Side extends 'input' | 'output'> = NonNullable<
  Schema['~standard']['types']
>[Side];

/** Any of a game's moves. Its `type` tells which. */
export type Move<Moves extends MoveSchemas = MoveSchemas> = {
  [Type in keyof Moves & string]: { readonly type: Type; readonly data: DataOf<Moves[Type], 'output'> };
}[keyof Moves & string];

/** Something that happened, for everyone to see. */
export interface GameEvent {
  readonly type: string;
  readonly data: object;
}

/** What comes of a move: its events, or why it is not allowed. */
export type Decision = readonly GameEvent[] | { readonly refused: string };

/** Draws that an audit can make again. */
export interface Random {
  /** A whole number from 0 to `count - 1`. */
  int(count: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A new list, in a random order. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

export interface ViewContext<Hidden extends MoveSchemas = MoveSchemas, Secret = unknown> {
  /** From 1. */
  readonly seat: number;
  /** What `deal` returned. */
  readonly secret: Secret;
  /** Every seat's hidden moves so far, in order. */
  readonly hiddenMoves: readonly (Move<Hidden> & { readonly seat: number })[];
  /** Gives the same draws at every call with one label, so they stay private without being stored. */
  readonly hiddenRandom: (label: string | number) => Random;
}

export interface DecideContext<
  Hidden extends MoveSchemas = MoveSchemas,
  Secret = unknown,
> extends ViewContext<Hidden, Secret> {
  /** New draws for this move. Do not refuse the move after one. */
  readonly random: Random;
}

type EventsIn<Result> = NoInfer<Extract<Result, readonly GameEvent[]>[number]>;

/**
 * A game, as pure functions. Their arguments are frozen, and what they return must be JSON. TypeScript infers each type
 * from the first member that gives it, so write them in this order.
 */
export interface GameDefinition<
  State = unknown,
  Moves extends MoveSchemas = MoveSchemas,
  Secret = unknown,
  Decided extends Decision = Decision,
  Opened extends readonly GameEvent[] = readonly GameEvent[],
  View = unknown,
  Hidden extends keyof Moves = keyof Moves,
> {
  /** Up to 32 lower-case letters, digits and hyphens, starting with a letter. */
  readonly name: string;
  /** From 1. Raise it when the rules change, and keep serving the old definition. */
  readonly version: number;
  readonly title?: string;
  readonly description?: string;
  /** From 1 to 12. */
  readonly seats: { readonly min: number; readonly max: number };
  /** The schema of each move's data. */
  readonly moves: Moves;
  /** The moves whose data is secret until the end. */
  readonly hiddenMoves?: readonly Hidden[];
  /** The match's secret. `seats` is how many there are. */
  deal?(context: { readonly seats: number; readonly random: Random }): Secret;
  /** The public state at the start. */
  start(context: { readonly seats: number }): State;
  /** Events that follow the start. */
  opening?(context: { readonly seats: number; readonly secret: NoInfer<Secret> }): Opened;
  decide(
    state: NoInfer<State>,
    move: NoInfer<Move<Moves>>,
    context: DecideContext<NoInfer<Pick<Moves, Hidden>>, NoInfer<Secret>>,
  ): Decided;
  /** The public state after an event. */
  evolve(state: NoInfer<State>, event: EventsIn<Decided | Opened>): NoInfer<State>;
  /** Null while the match goes on. Then each seat's points, from 0 to 1,000,000, which ends it. */
  points(state: NoInfer<State>): readonly number[] | null;
  /** The seats that may move. By default, all. */
  toMove?(state: NoInfer<State>): readonly number[];
  /** What that seat alone may see. */
  view?(state: NoInfer<State>, context: ViewContext<NoInfer<Pick<Moves, Hidden>>, NoInfer<Secret>>): View;
  /** Everyone's points if that seat resigns. By default 0 for it, and 1 for the others. */
  forfeit?(state: NoInfer<State>, seat: number): readonly number[];
  /** An event in words. Null shows the event itself, and an empty text nothing. */
  tell?(event: EventsIn<Decided | Opened>, playerNames: readonly string[]): string | null;
}

/** A definition whose types do not matter. It is checked when it is loaded. */
export type AnyDefinition = Pick<GameDefinition, 'name' | 'version'>;

// After one mistake in a definition, TypeScript uses the defaults below. With any other, it would blame every member.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Unchecked = any;
type AnyDecision =
  | readonly { readonly type: string; readonly data: Record<string, Unchecked> }[]
  | { readonly refused: string };

/** Returns the definition as it is, with its types inferred. */
export function defineGame<
  State = Unchecked,
  Moves extends MoveSchemas = Record<string, StandardSchema<Unchecked, Unchecked>>,
  Secret = Unchecked,
  const Decided extends AnyDecision = AnyDecision,
  const Opened extends readonly GameEvent[] = readonly [],
  View = Unchecked,
  Hidden extends keyof Moves = keyof Moves,
>(
  definition: GameDefinition<State, Moves, Secret, Decided, Opened, View, Hidden>,
): GameDefinition<State, Moves, Secret, Decided, Opened, View, Hidden> {
  return definition;
}
