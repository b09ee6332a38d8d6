import type { GameOutcome } from '../../games/commands/locked-game.js';
import type { DuelGame } from '../domain/decider.js';
import type { DuelEvent } from '../domain/events.js';
import { messageFor } from '../domain/message.js';
import type { Duel } from '../domain/state.js';

/** What every move in a duel is answered with. */
export interface DuelReply {
  readonly game: DuelGame;
  readonly message: string;
}

export function replyTo({ game, events, stateAfter }: GameOutcome<Duel, DuelEvent>): DuelReply {
  return { game, message: messageFor(stateAfter, events) };
}
