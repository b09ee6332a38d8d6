import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { CommandRunner } from '../../event-sourcing/command-runner.js';
import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import { fingerprint, readIdempotencyKey } from '../../event-sourcing/domain/idempotency.js';
import type { Correlation } from '../../event-sourcing/domain/log.js';
import { derivedId } from '../../event-sourcing/domain/stream-id.js';
import { latest } from '../../event-sourcing/domain/stream.js';
import type { Outcome, UnitOfWork } from '../../event-sourcing/domain/unit-of-work.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { accepted, Refusal, refuse } from '../../refusal.js';
import type { CreateGame, GameDecider, GameState, Sent } from '../domain/game-decider.js';
import { isKind, type Game } from '../domain/game.js';
import { goRulesOf, type GoTerms } from '../domain/go.js';
import { HOST_SEAT, type Seating } from '../domain/seating.js';
import type { Vault } from '../domain/vault.js';
import { GameSettings } from '../game-settings.js';
import { openVault } from '../open-vault.js';
import { gameOutcome, withTokens, type WithTokens } from './locked-game.js';

/** A command that creates a game, before the server has added its settings. */
export type Creation<Command extends CreateGame> = Omit<Command, 'idleSeconds'>;

/** Creates games of every kind. */
@Injectable()
export class GameCreator {
  constructor(
    private readonly runner: CommandRunner,
    private readonly settings: GameSettings,
  ) {}

  /** With an `idempotencyKey` among its options, the game's id comes from that, so it can be created only once. */
  async create<State extends GameState, Event extends DomainEvent, Command>(
    decider: GameDecider<State, Event, Command>,
    { playerId, correlation }: Sender,
    command: NoInfer<Creation<Extract<Command, CreateGame>>> & Creation<CreateGame>,
  ): Promise<WithTokens<State, Event> & { readonly vault: Vault }> {
    const { type, options } = command;
    const key = accepted(readIdempotencyKey(options.idempotencyKey));
    const retryKey =
      key === null ? undefined : fingerprint('host', key, { type, options, playerId: playerId ?? undefined });
    return this.runner.run(key === null ? randomUUID() : derivedId(type, key), correlation, (unit) => {
      const vault = openVault(decider, unit.sealed);
      if (typeof options.seed === 'string') vault.useSeed(options.seed);
      if (playerId !== null)
        unit.seal({ metadata: { players: { [HOST_SEAT]: playerId } } satisfies Seating });
      const outcome =
        (retryKey && unit.findKeyedRetry(decider, retryKey)) ??
        unit.execute(decider, this.asSent<Command>(command), retryKey);
      return outcome instanceof Refusal ? outcome : { vault, ...withTokens(unit, outcome, key) };
    });
  }

  /** Gives the game with a derived id. If there is none yet, `create` is called under its lock. */
  createOnce<State extends GameState, Event extends DomainEvent>(
    decider: GameDecider<State, Event>,
    gameId: string,
    correlation: Correlation,
    ifErased: string,
    create: (unit: UnitOfWork) => Outcome<State, Event> | Refusal,
  ): Promise<Game<State, Event>> {
    return this.runner.run(gameId, correlation, (unit) => {
      if (unit.isErased) return refuse('COMMAND_ID_REUSED', ifErased);
      if (isKind(unit.stream, decider)) return unit.stream;
      const outcome = create(unit);
      return outcome instanceof Refusal ? outcome : gameOutcome(outcome).game;
    });
  }

  /** Creates a go, under the lock of its id. A refusal is thrown, so that none of its events is stored. */
  arrange(unit: UnitOfWork, decider: GameDecider, terms: Omit<GoTerms, 'idleSeconds'>): Outcome<GameState> {
    const commands = goRulesOf(decider).begin({ idleSeconds: this.settings.idleSeconds, ...terms });
    return latest(commands.map((command) => accepted(unit.execute(decider, command))));
  }

  /** A command that creates a game, with the server's settings. */
  asSent<Command>(command: Creation<Extract<Command, CreateGame>>): Sent<Command> {
    const sent: unknown = { idleSeconds: this.settings.idleSeconds, by: 'host', ...command };
    return sent as Sent<Command>;
  }
}
