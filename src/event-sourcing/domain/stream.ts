import type { GameStatus } from '../../schema.generated.js';
import { link, type Fact, type GameEvent } from './event.js';
import type { Decider, GameState } from '../../games/domain/game-decider.js';
import { DECIDERS } from '../../verifier.js';

/** A game as it stood right after one of its events. Times are milliseconds since the epoch. */
export interface Game<State extends GameState = GameState, Event extends Fact = Fact> {
  readonly decider: Decider;
  readonly gameId: string;
  readonly version: number;
  readonly headHash: string;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** The event that brought it here. */
  readonly event: GameEvent<Event>;
  readonly state: State;
  /** The state that the event changed; null for the first. */
  readonly before: State | null;
}

/** The game after each of these events: its whole history, or the part that follows `from`. */
export function replay(events: readonly GameEvent[], from?: Game): Game[] {
  let game = from;
  return events.map((event) => (game = advance(game, event)));
}

/** Chains new facts onto a game, or onto the empty log with this id, and gives the game after each. */
export function record(onto: Game | string, facts: readonly Fact[], at: number): Game[] {
  let game = typeof onto === 'string' ? undefined : onto;
  const gameId = typeof onto === 'string' ? onto : onto.gameId;
  return facts.map(
    (fact) => (game = advance(game, link(game ?? { gameId, version: 0, headHash: null }, fact, at))),
  );
}

/** The last game of a history. */
export function latest<G>(history: readonly G[]): G {
  const game = history.at(-1);
  if (game === undefined) throw new Error('A history holds at least one event.');
  return game;
}

export function statusOf({ state }: Game): GameStatus {
  return state.over ? 'FINISHED' : 'IN_PROGRESS';
}

export function isKind<State extends GameState, Event extends Fact>(
  game: Game | null | undefined,
  decider: Decider<State, Event>,
): game is Game<State, Event> {
  return game?.decider === decider;
}

function advance(game: Game | undefined, event: GameEvent): Game {
  const decider = game?.decider ?? DECIDERS.find(({ opensWith }) => opensWith === event.type);
  if (!decider) throw new Error(`No kind of game opens with ${event.type}.`);
  const at = Date.parse(event.occurredAt);
  return {
    decider,
    gameId: event.gameId,
    version: event.version,
    headHash: event.hash,
    createdAt: game?.createdAt ?? at,
    updatedAt: at,
    event,
    state: decider.evolve(game?.state, event, at),
    before: game?.state ?? null,
  };
}
