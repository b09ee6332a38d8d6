import { Injectable } from '@nestjs/common';
import { CommandRunner } from '../../event-sourcing/command-runner.js';
import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import { fingerprint } from '../../event-sourcing/domain/idempotency.js';
import type { SealedData } from '../../event-sourcing/domain/unit-of-work.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { Refusal } from '../../refusal.js';
import type { GameDecider, GameState, Role } from '../domain/game-decider.js';
import { refuseStale } from '../domain/stale-move.js';
import { SeatLookup } from '../seat-lookup.js';
import { senderOf, type Move } from '../sender.js';
import { gameOutcome, inGame, refuseOver, type GameOutcome } from './locked-game.js';

/** Adds what every game's moves share to the `CommandRunner`: tokens, players, retries and stale moves. */
@Injectable()
export class MoveRunner {
  constructor(
    private readonly runner: CommandRunner,
    private readonly seats: SeatLookup,
  ) {}

  /** The checks come in the order that the manual gives them. */
  async play<State extends GameState, Event extends DomainEvent, Command extends object>(
    decider: GameDecider<State, Event, Command>,
    { gameId, token, seat = null, commandId, seenVersion }: Move,
    { playerId, correlation }: Sender,
    command: NoInfer<Command>,
  ): Promise<GameOutcome<State, Event> & { readonly by: Role; readonly sealed: SealedData }> {
    const isSignedIn = playerId !== null && typeof token !== 'string';
    const seated = isSignedIn ? await this.seats.find(gameId, playerId) : undefined;
    await seated?.beforeMove?.(correlation);
    const credentials = { token, playerId, seat: seated?.seat };
    return inGame(this.runner, decider, gameId, correlation, (unit, game) => {
      const by = senderOf(game, unit.sealed.stored, credentials, seat);
      if (by instanceof Refusal) return by;
      const retryKey = typeof commandId === 'string' ? fingerprint(by, commandId, command) : undefined;
      const sent = Object.assign({}, command, { by });
      const outcome =
        (retryKey && unit.findRetry(game, retryKey)) ??
        refuseOver(game) ??
        (typeof seenVersion === 'number' ? refuseStale(game, unit.events, sent, seenVersion) : null) ??
        unit.execute(decider, sent, retryKey);
      return outcome instanceof Refusal ? outcome : { by, sealed: unit.sealed, ...gameOutcome(outcome) };
    });
  }
}
