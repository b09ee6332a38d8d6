import type { CommandRunner } from '../../event-sourcing/command-runner.js';
import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import type { Correlation } from '../../event-sourcing/domain/log.js';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import type { Outcome, UnitOfWork } from '../../event-sourcing/domain/unit-of-work.js';
import { refuse, type Refusal } from '../../refusal.js';
import type { GameDecider, GameState, Role } from '../domain/game-decider.js';
import { isKind, noSuchGame, type Game } from '../domain/game.js';
import { issueTokens } from '../tokens.js';

// What creating, joining, moving and rematches share under a game's lock.

export interface GameOutcome<State extends GameState, Event extends DomainEvent> extends Omit<
  Outcome<State, Event>,
  'stream' | 'sealed'
> {
  /** The game as it is now. */
  readonly game: Game<State, Event>;
}

export interface WithTokens<State extends GameState, Event extends DomainEvent> extends GameOutcome<
  State,
  Event
> {
  /** A token that this command gave out. Only its hash outlives the reply. */
  readonly tokenFor: (role: Role) => string;
}

/** Does `work` on a game of this kind, whose id is as it was typed. */
export async function inGame<State extends GameState, Event extends DomainEvent, Result>(
  runner: CommandRunner,
  decider: GameDecider<State, Event>,
  typedId: string,
  correlation: Correlation,
  work: (unit: UnitOfWork, game: Game<State, Event>) => Result | Refusal,
  ifErased?: () => Refusal | null,
): Promise<Result> {
  const gameId = readStreamId(typedId);
  if (gameId === null) throw noSuchGame(decider.kind);
  return runner.run(gameId, correlation, (unit) =>
    isKind(unit.stream, decider)
      ? work(unit, unit.stream)
      : ((unit.isErased ? ifErased?.() : null) ?? noSuchGame(decider.kind)),
  );
}

export function refuseOver({ state }: Game): Refusal | null {
  return state.over ? refuse('GAME_OVER', 'This game is over. Start another to play on.') : null;
}

export function gameOutcome<State extends GameState, Event extends DomainEvent>({
  stream,
  events,
  stateAfter,
}: Outcome<State, Event>): GameOutcome<State, Event> {
  return { game: stream as Game<State, Event>, events, stateAfter };
}

/** Issues a token to each role that the command has added, and seals their hashes with its events. */
export function withTokens<State extends GameState, Event extends DomainEvent>(
  unit: UnitOfWork,
  outcome: Outcome<State, Event>,
  idempotencyKey: string | null,
): WithTokens<State, Event> {
  const { game, events, stateAfter } = gameOutcome(outcome);
  const issued = issueTokens(
    game.decider.roles(game.state),
    unit.sealed.stored,
    outcome.sealed,
    idempotencyKey,
  );
  unit.seal(issued.sealed);
  return { game, events, stateAfter, tokenFor: issued.tokenFor };
}
