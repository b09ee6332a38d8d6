import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { CommandRunner } from '../event-sourcing/command-runner.js';
import type { DomainEvent } from '../event-sourcing/domain/event.js';
import { fingerprint, readIdempotencyKey } from '../event-sourcing/domain/idempotency.js';
import type { Sealed } from '../event-sourcing/domain/log.js';
import { derivedId, readStreamId } from '../event-sourcing/domain/stream-id.js';
import { UnitOfWork, type Outcome } from '../event-sourcing/domain/unit-of-work.js';
import { accepted, Refusal, refuse } from '../refusal.js';
import type { CreateGame, GameDecider, GameState, Role, Sent } from './domain/game-decider.js';
import { isKind, noSuchGame, rematchIdOf, type Game } from './domain/game.js';
import { refuseStale } from './domain/stale-move.js';
import type { GameOptions } from './domain/terms.js';
import type { Vault } from './domain/vault.js';
import { GameSettings } from './game-settings.js';
import { openVault } from './open-vault.js';
import { allTokens, issueTokens, roleOf } from './tokens.js';

/** Which game a command is for, and on whose authority. */
export type Envelope = { readonly gameId: string } & (
  | { readonly token: string; readonly commandId?: string | null; readonly seenVersion?: number | null }
  | { readonly inviteCode: string; readonly idempotencyKey?: string | null }
);

/** A command that creates a game, before the server has added its settings. */
type Creation<Command> = Omit<Extract<Command, CreateGame>, 'idleSeconds'>;

export interface GameOutcome<State extends GameState, Event extends DomainEvent> extends Omit<
  Outcome<State, Event>,
  'stream' | 'sealed'
> {
  /** The game as it is now. */
  readonly game: Game<State, Event>;
  /** A token that this command gave out. Only its hash outlives the reply. */
  readonly tokenFor: (role: Role) => string;
}

/** Adds what the commands of all games share to the `CommandRunner`: tokens, retries and stale moves. */
@Injectable()
export class GameCommandRunner {
  constructor(
    private readonly runner: CommandRunner,
    private readonly settings: GameSettings,
  ) {}

  /** With an `idempotencyKey` among its options, the game's id comes from that, so it can be created only once. */
  async create<State extends GameState, Event extends DomainEvent, Command>(
    decider: GameDecider<State, Event, Command>,
    command: NoInfer<Creation<Command>>,
  ): Promise<GameOutcome<State, Event> & { readonly vault: Vault }> {
    const { type, options } = command as {
      type: string;
      options: GameOptions & { idempotencyKey?: string | null };
    };
    const key = accepted(readIdempotencyKey(options.idempotencyKey));
    const retryKey = key === null ? undefined : fingerprint('host', key, { type, options });

    return this.runner.run(key === null ? randomUUID() : derivedId(type, key), (unit) => {
      const vault = openVault(decider, unit.sealed);
      if (typeof options.seed === 'string') vault.useSeed(options.seed);
      const outcome =
        (retryKey && unit.findKeyedRetry(decider, retryKey)) ??
        unit.execute(decider, this.asSent(command), retryKey);
      return outcome instanceof Refusal ? outcome : { vault, ...withTokens(unit, outcome, key) };
    });
  }

  /** The checks come in the order that the manual gives them. */
  play<State extends GameState, Event extends DomainEvent, Command extends object>(
    decider: GameDecider<State, Event, Command>,
    envelope: Envelope,
    command: NoInfer<Command>,
  ): Promise<GameOutcome<State, Event>> {
    return this.inGame(decider, envelope, (unit, game, by) => {
      const { commandId, seenVersion } = 'token' in envelope ? envelope : {};
      const key = 'inviteCode' in envelope ? readIdempotencyKey(envelope.idempotencyKey) : null;
      if (key instanceof Refusal) return key;

      const id = key ?? commandId;
      const retryKey = typeof id === 'string' ? fingerprint(by, id, command) : undefined;
      const sent = Object.assign({}, command, { by });
      const outcome =
        (retryKey &&
          (key === null ? unit.findRetry(game, retryKey) : unit.findKeyedRetry(decider, retryKey))) ??
        refuseOver(game) ??
        (typeof seenVersion === 'number' ? refuseStale(unit.history as Game[], sent, seenVersion) : null) ??
        unit.execute(decider, sent, retryKey);
      return outcome instanceof Refusal ? outcome : withTokens(unit, outcome, key);
    });
  }

  /** Gives a game's rematch, in which all its tokens hold. `commandFor` says how to create that, or why not. */
  async rematch<State extends GameState, Event extends DomainEvent, Command>(
    decider: GameDecider<State, Event, Command>,
    envelope: Envelope,
    commandFor: (previous: State, by: Role) => NoInfer<Creation<Command>> | Refusal,
  ): Promise<Game<State, Event>> {
    const { rematchId, command, tokens } = await this.inGame(decider, envelope, (unit, game, by) => {
      const command = commandFor(game.state, by);
      if (command instanceof Refusal) return command;
      return { rematchId: rematchIdOf(game.streamId), command, tokens: allTokens(unit.sealed.stored) };
    });
    return this.runner.run(rematchId, (unit) => {
      if (unit.isErased) return refuse('COMMAND_ID_REUSED', 'Its rematch has been erased. Start a new game.');
      if (isKind(unit.stream, decider)) return unit.stream;
      unit.seal(tokens);
      const outcome = unit.execute(decider, this.asSent(command));
      return outcome instanceof Refusal ? outcome : (outcome.stream as Game<State, Event>);
    });
  }

  /** Does some work under a game's lock, for a sender whom the game knows. */
  private async inGame<State extends GameState, Event extends DomainEvent, Result>(
    decider: GameDecider<State, Event>,
    envelope: Envelope,
    work: (unit: UnitOfWork, game: Game<State, Event>, by: Role) => Result | Refusal,
  ): Promise<Result> {
    const gameId = readStreamId(envelope.gameId);
    if (gameId === null) throw noSuchGame(decider.kind);
    return this.runner.run(gameId, (unit) => {
      const game = unit.stream;
      // Its keys went with it, so a retry cannot be told from a first try.
      if (unit.isErased && 'inviteCode' in envelope && envelope.idempotencyKey)
        return refuse('COMMAND_ID_REUSED', 'This game has been erased. Ask for a new invite.');
      if (!isKind(game, decider)) return noSuchGame(decider.kind);
      const by = senderOf(envelope, unit.sealed.stored);
      return by instanceof Refusal ? by : work(unit, game, by);
    });
  }

  private asSent<Command>(command: Creation<Command>): Sent<Command> {
    const sent: unknown = { idleSeconds: this.settings.idleSeconds, by: 'host', ...command };
    return sent as Sent<Command>;
  }
}

function senderOf(envelope: Envelope, sealed: readonly Sealed[]): Role | Refusal {
  if ('inviteCode' in envelope) {
    if (roleOf(envelope.inviteCode, sealed) === 'invite') return 'invite';
    return refuse('FORBIDDEN', 'That is not the invite code of this game. Ask its host for it.');
  }
  const role = roleOf(envelope.token, sealed);
  if (role !== undefined && role !== 'invite') return role;
  return refuse(
    'FORBIDDEN',
    'That is not a token of this game. Use the one that you got on creating or joining it.',
  );
}

function refuseOver({ state }: Game): Refusal | null {
  return state.over ? refuse('GAME_OVER', 'This game is over. Start another to play on.') : null;
}

/** Issues a token to each role that the command has added, and seals their hashes with its events. */
function withTokens<State extends GameState, Event extends DomainEvent>(
  unit: UnitOfWork,
  { stream, events, stateAfter, sealed }: Outcome<State, Event>,
  idempotencyKey: string | null,
): GameOutcome<State, Event> {
  const game = stream as Game<State, Event>;
  const issued = issueTokens(game.decider.roles(game.state), unit.sealed.stored, sealed, idempotencyKey);
  unit.seal(issued.sealed);
  return { game, events, stateAfter, tokenFor: issued.tokenFor };
}
