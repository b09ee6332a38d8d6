import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { CommandRunner } from '../event-sourcing/command-runner.js';
import type { DomainEvent } from '../event-sourcing/domain/event.js';
import { fingerprint, readIdempotencyKey } from '../event-sourcing/domain/idempotency.js';
import { derivedId, readStreamId } from '../event-sourcing/domain/stream-id.js';
import { UnitOfWork, type Outcome } from '../event-sourcing/domain/unit-of-work.js';
import { accepted, Refusal, refuse } from '../refusal.js';
import type { CreateGame, GameDecider, GameState, Role, Sent } from './domain/game-decider.js';
import { isKind, noSuchGame, rematchIdOf, type Game } from './domain/game.js';
import { carryOver, HOST_SEAT, seatingOf, seatOfPlayer, type Seating } from './domain/seating.js';
import { refuseStale } from './domain/stale-move.js';
import type { GameOptions } from './domain/terms.js';
import type { Vault } from './domain/vault.js';
import { GameSettings } from './game-settings.js';
import { openVault } from './open-vault.js';
import { SeatLookup } from './seat-lookup.js';
import { guestOf, senderOf, type Invitation, type Move } from './sender.js';
import { allTokens, issueTokens } from './tokens.js';

/** A command that creates a game, before the server has added its settings. */
type Creation<Command> = Omit<Extract<Command, CreateGame>, 'idleSeconds'>;

/** What is done under a game's lock. */
type Work<State extends GameState, Event extends DomainEvent, Result> = (
  unit: UnitOfWork,
  game: Game<State, Event>,
) => Result | Refusal;

export interface GameOutcome<State extends GameState, Event extends DomainEvent> extends Omit<
  Outcome<State, Event>,
  'stream' | 'sealed'
> {
  /** The game as it is now. */
  readonly game: Game<State, Event>;
}

interface WithTokens<State extends GameState, Event extends DomainEvent> extends GameOutcome<State, Event> {
  /** A token that this command gave out. Only its hash outlives the reply. */
  readonly tokenFor: (role: Role) => string;
}

/** Adds what the commands of all games share to the `CommandRunner`: tokens, players, retries and stale moves. */
@Injectable()
export class GameCommandRunner {
  constructor(
    private readonly runner: CommandRunner,
    private readonly settings: GameSettings,
    private readonly seats: SeatLookup,
  ) {}

  /** With an `idempotencyKey` among its options, the game's id comes from that, so it can be created only once. */
  async create<State extends GameState, Event extends DomainEvent, Command>(
    decider: GameDecider<State, Event, Command>,
    playerId: string | null,
    command: NoInfer<Creation<Command>>,
  ): Promise<WithTokens<State, Event> & { readonly vault: Vault }> {
    const { type, options } = command as {
      type: string;
      options: GameOptions & { idempotencyKey?: string | null };
    };
    const key = accepted(readIdempotencyKey(options.idempotencyKey));
    const retryKey =
      key === null ? undefined : fingerprint('host', key, { type, options, playerId: playerId ?? undefined });

    return this.runner.run(key === null ? randomUUID() : derivedId(type, key), (unit) => {
      const vault = openVault(decider, unit.sealed);
      if (typeof options.seed === 'string') vault.useSeed(options.seed);
      if (playerId !== null) noteSeating(unit, { players: { [HOST_SEAT]: playerId } });
      const outcome =
        (retryKey && unit.findKeyedRetry(decider, retryKey)) ??
        unit.execute(decider, this.asSent(command), retryKey);
      return outcome instanceof Refusal ? outcome : { vault, ...withTokens(unit, outcome, key) };
    });
  }

  /** Seats whoever has the invite code. */
  join<State extends GameState, Event extends DomainEvent, Command extends object>(
    decider: GameDecider<State, Event, Command>,
    invitation: Invitation,
    playerId: string | null,
    command: NoInfer<Command>,
  ): Promise<WithTokens<State, Event>> {
    // Erasing a game removes its idempotency records, so a retry cannot be told from a first try.
    const ifErased = invitation.idempotencyKey
      ? () => refuse('COMMAND_ID_REUSED', 'This game has been erased. Ask for a new invite.')
      : undefined;
    const work: Work<State, Event, WithTokens<State, Event>> = (unit, game) => {
      const by = guestOf(invitation, unit.sealed.stored);
      if (by instanceof Refusal) return by;
      const key = readIdempotencyKey(invitation.idempotencyKey);
      if (key instanceof Refusal) return key;
      const retryKey =
        key === null ? undefined : fingerprint(by, key, { ...command, playerId: playerId ?? undefined });
      const nextSeat = game.state.playerNames.length + 1;
      if (playerId !== null)
        noteSeating(unit, { players: { ...seatingOf(game).players, [nextSeat]: playerId } });
      const outcome =
        (retryKey && unit.findKeyedRetry(decider, retryKey)) ??
        refuseOver(game) ??
        refuseSecondSeat(game, playerId) ??
        unit.execute(decider, { ...command, by }, retryKey);
      return outcome instanceof Refusal ? outcome : withTokens(unit, outcome, key);
    };
    return this.inGame(decider, invitation.gameId, work, ifErased);
  }

  /** The checks come in the order that the manual gives them. */
  async play<State extends GameState, Event extends DomainEvent, Command extends object>(
    decider: GameDecider<State, Event, Command>,
    { gameId, token, seat = null, commandId, seenVersion }: Move,
    playerId: string | null,
    command: NoInfer<Command>,
  ): Promise<GameOutcome<State, Event>> {
    const isSignedIn = playerId !== null && typeof token !== 'string';
    const seated = isSignedIn ? await this.seats.find(gameId, playerId) : undefined;
    await seated?.beforeMove?.();
    const credentials = { token, playerId, seat: seated?.seat };
    return this.inGame(decider, gameId, (unit, game) => {
      const by = senderOf(game, unit.sealed.stored, credentials, seat);
      if (by instanceof Refusal) return by;
      const retryKey = typeof commandId === 'string' ? fingerprint(by, commandId, command) : undefined;
      const sent = Object.assign({}, command, { by });
      const outcome =
        (retryKey && unit.findRetry(game, retryKey)) ??
        refuseOver(game) ??
        (typeof seenVersion === 'number' ? refuseStale(unit.history as Game[], sent, seenVersion) : null) ??
        unit.execute(decider, sent, retryKey);
      if (outcome instanceof Refusal) return outcome;
      return {
        game: outcome.stream as Game<State, Event>,
        events: outcome.events,
        stateAfter: outcome.stateAfter,
      };
    });
  }

  /** Gives a game's rematch, in which all its tokens and players hold. `commandFor` says how to create that, or why not. */
  async rematch<State extends GameState, Event extends DomainEvent, Command>(
    decider: GameDecider<State, Event, Command>,
    { gameId, token }: Move,
    playerId: string | null,
    commandFor: (previous: State, by: Role) => NoInfer<Creation<Command>> | Refusal,
  ): Promise<Game<State, Event>> {
    const { previous, command, tokens } = await this.inGame(decider, gameId, (unit, game) => {
      if (seatingOf(game).arranged)
        return refuse('INVALID_ARGUMENT', 'This game has no host, and no rematch.');
      const by = senderOf(game, unit.sealed.stored, { token, playerId }, 'host');
      const command = by instanceof Refusal ? by : commandFor(game.state, by);
      return command instanceof Refusal
        ? command
        : { previous: game, command, tokens: allTokens(unit.sealed.stored) };
    });
    const ifErased = 'Its rematch has been erased. Start a new game.';
    return this.createOnce(decider, rematchIdOf(previous.streamId), ifErased, (unit) => {
      unit.seal(tokens);
      const seating = carryOver(previous);
      if (seating) noteSeating(unit, seating);
      return unit.execute(decider, this.asSent(command));
    });
  }

  /** Gives the game with a derived id. If there is none yet, `create` is called under its lock. */
  createOnce<State extends GameState, Event extends DomainEvent>(
    decider: GameDecider<State, Event>,
    gameId: string,
    ifErased: string,
    create: (unit: UnitOfWork) => Outcome<State, Event> | Refusal,
  ): Promise<Game<State, Event>> {
    return this.runner.run(gameId, (unit) => {
      if (unit.isErased) return refuse('COMMAND_ID_REUSED', ifErased);
      if (isKind(unit.stream, decider)) return unit.stream;
      const outcome = create(unit);
      return outcome instanceof Refusal ? outcome : (outcome.stream as Game<State, Event>);
    });
  }

  /** A command that creates a game, with the server's settings. */
  asSent<Command>(command: Creation<Command>): Sent<Command> {
    const sent: unknown = { idleSeconds: this.settings.idleSeconds, by: 'host', ...command };
    return sent as Sent<Command>;
  }

  private async inGame<State extends GameState, Event extends DomainEvent, Result>(
    decider: GameDecider<State, Event>,
    typedId: string,
    work: Work<State, Event, Result>,
    ifErased?: () => Refusal,
  ): Promise<Result> {
    const gameId = readStreamId(typedId);
    if (gameId === null) throw noSuchGame(decider.kind);
    return this.runner.run(gameId, (unit) => {
      const game = unit.stream;
      if (unit.isErased && ifErased) return ifErased();
      return isKind(game, decider) ? work(unit, game) : noSuchGame(decider.kind);
    });
  }
}

/** It is stored only if the command that follows is. */
function noteSeating(unit: UnitOfWork, seating: Seating): void {
  unit.seal({ metadata: seating });
}

function refuseSecondSeat(game: Game, playerId: string | null): Refusal | null {
  const taken = seatOfPlayer(game, playerId);
  return taken === undefined
    ? null
    : refuse('DUPLICATE_NAME', `You have seat ${taken} in this game already.`);
}

function refuseOver({ state }: Game): Refusal | null {
  return state.over ? refuse('GAME_OVER', 'This game is over. Start another to play on.') : null;
}

/** Issues a token to each role that the command has added, and seals their hashes with its events. */
function withTokens<State extends GameState, Event extends DomainEvent>(
  unit: UnitOfWork,
  { stream, events, stateAfter, sealed }: Outcome<State, Event>,
  idempotencyKey: string | null,
): WithTokens<State, Event> {
  const game = stream as Game<State, Event>;
  const issued = issueTokens(game.decider.roles(game.state), unit.sealed.stored, sealed, idempotencyKey);
  unit.seal(issued.sealed);
  return { game, events, stateAfter, tokenFor: issued.tokenFor };
}
