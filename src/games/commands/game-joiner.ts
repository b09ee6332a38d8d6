import { Injectable } from '@nestjs/common';
import { CommandRunner } from '../../event-sourcing/command-runner.js';
import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import { fingerprint, readIdempotencyKey } from '../../event-sourcing/domain/idempotency.js';
import type { UnitOfWork } from '../../event-sourcing/domain/unit-of-work.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { Refusal, refuse } from '../../refusal.js';
import type { GameDecider, GameState } from '../domain/game-decider.js';
import type { Game } from '../domain/game.js';
import { seatingOf, seatOfPlayer, type Seating } from '../domain/seating.js';
import { roleOf } from '../tokens.js';
import { inGame, refuseOver, withTokens, type WithTokens } from './locked-game.js';

interface Invitation {
  readonly gameId: string;
  readonly inviteCode: string;
  readonly idempotencyKey?: string | null;
}

/** Seats whoever has a game's invite code. */
@Injectable()
export class GameJoiner {
  constructor(private readonly runner: CommandRunner) {}

  join<State extends GameState, Event extends DomainEvent, Command extends object>(
    decider: GameDecider<State, Event, Command>,
    { gameId, inviteCode, idempotencyKey }: Invitation,
    { playerId, correlation }: Sender,
    command: NoInfer<Command>,
  ): Promise<WithTokens<State, Event>> {
    const seat = (unit: UnitOfWork, game: Game): WithTokens<State, Event> | Refusal => {
      const by = roleOf(inviteCode, unit.sealed.stored);
      if (by !== 'invite')
        return refuse('FORBIDDEN', 'That is not the invite code of this game. Ask its host for it.');
      const key = readIdempotencyKey(idempotencyKey);
      if (key instanceof Refusal) return key;
      const retryKey =
        key === null ? undefined : fingerprint(by, key, { ...command, playerId: playerId ?? undefined });
      if (playerId !== null) {
        const players = { ...seatingOf(game).players, [game.state.playerNames.length + 1]: playerId };
        unit.seal({ metadata: { players } satisfies Seating });
      }
      const outcome =
        (retryKey && unit.findKeyedRetry(decider, retryKey)) ??
        refuseOver(game) ??
        refuseSecondSeat(game, playerId) ??
        unit.execute(decider, { ...command, by }, retryKey);
      return outcome instanceof Refusal ? outcome : withTokens(unit, outcome, key);
    };
    // Erasing a game removes its idempotency records, so a retry cannot be told from a first try.
    return inGame(this.runner, decider, gameId, correlation, seat, () =>
      idempotencyKey ? refuse('COMMAND_ID_REUSED', 'This game has been erased. Ask for a new invite.') : null,
    );
  }
}

function refuseSecondSeat(game: Game, playerId: string | null): Refusal | null {
  const taken = seatOfPlayer(game, playerId);
  return taken === undefined
    ? null
    : refuse('DUPLICATE_NAME', `You have seat ${taken} in this game already.`);
}
