import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { CommandRunner } from '../event-sourcing/command-runner.js';
import type { DomainEvent } from '../event-sourcing/domain/event.js';
import { fingerprint } from '../event-sourcing/domain/idempotency.js';
import type { Sealed } from '../event-sourcing/domain/log.js';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { UnitOfWork, type Outcome } from '../event-sourcing/domain/unit-of-work.js';
import { accepted, Refusal, refuse } from '../refusal.js';
import type { CreateGame, GameDecider, GameState, Role, Sent } from './domain/game-decider.js';
import { isKind, noSuchGame, type Game } from './domain/game.js';
import { refuseStale } from './domain/stale-move.js';
import type { Vault } from './domain/vault.js';
import { GameSettings } from './game-settings.js';
import { openVault } from './open-vault.js';
import { issueTokens, roleOf, sealTokens } from './tokens.js';

/** Which game a command is for, and on whose authority. */
export type Envelope = {
  readonly gameId: string;
  readonly commandId?: string | null;
  readonly seenVersion?: number | null;
} & ({ readonly token: string } | { readonly inviteCode: string; readonly commandId?: never });

export interface GameOutcome<State extends GameState, Event extends DomainEvent> extends Omit<
  Outcome<State, Event>,
  'stream'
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

  create<State extends GameState, Event extends DomainEvent, Command>(
    decider: GameDecider<State, Event, Command>,
    command: NoInfer<Omit<Extract<Command, CreateGame>, 'idleSeconds'>>,
  ): Promise<GameOutcome<State, Event> & { readonly vault: Vault }> {
    const { type, options } = command as Omit<CreateGame, 'idleSeconds'>;
    const sent: unknown = { type, options, idleSeconds: this.settings.idleSeconds, by: 'host' };
    return this.runner.run(randomUUID(), (unit) => {
      const vault = openVault(decider, unit.sealed);
      if (typeof options.seed === 'string') vault.useSeed(options.seed);
      return { vault, ...withTokens(unit, accepted(unit.execute(decider, sent as Sent<Command>))) };
    });
  }

  /** The checks come in the order that the manual gives them. */
  async play<State extends GameState, Event extends DomainEvent, Command extends object>(
    decider: GameDecider<State, Event, Command>,
    envelope: Envelope,
    command: NoInfer<Command>,
  ): Promise<GameOutcome<State, Event>> {
    const { commandId, seenVersion } = envelope;
    const gameId = readStreamId(envelope.gameId);
    if (gameId === null) throw noSuchGame(decider.kind);

    return this.runner.run(gameId, (unit) => {
      const game = unit.stream;
      if (!isKind(game, decider)) return noSuchGame(decider.kind);
      const by = senderOf(envelope, unit.sealed.stored);
      if (by instanceof Refusal) return by;

      const retryKey = typeof commandId === 'string' ? fingerprint(by, commandId, command) : undefined;
      const sent = Object.assign({}, command, { by });
      const outcome =
        (retryKey && unit.findRetry(game, retryKey)) ??
        refuseOver(game) ??
        (typeof seenVersion === 'number' ? refuseStale(unit.history as Game[], sent, seenVersion) : null) ??
        unit.execute(decider, sent, retryKey);
      return outcome instanceof Refusal ? outcome : withTokens(unit, outcome);
    });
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
  { stream, events, stateAfter }: Outcome<State, Event>,
): GameOutcome<State, Event> {
  const game = stream as Game<State, Event>;
  const tokens = issueTokens(game.decider.roles(game.state), unit.sealed.stored);
  unit.seal(sealTokens(tokens));
  const tokenFor = (role: Role): string => {
    const token = tokens.get(role);
    if (!token) throw new Error(`No token was issued for ${role}.`);
    return token;
  };
  return { game, events, stateAfter, tokenFor };
}
