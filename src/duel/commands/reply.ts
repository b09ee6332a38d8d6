import type { DuelGame } from '../../rules/duel/decider.js';
import type { DuelEvent } from '../../rules/duel/events.js';
import { messageFor } from '../../rules/duel/message.js';
import type { Duel } from '../../rules/duel/state.js';
import type { Outcome } from '../referee.js';

/** What every move in a duel is answered with. */
export interface DuelReply {
  readonly game: DuelGame;
  readonly message: string;
}

export function replyTo({ game, events, left }: Outcome<Duel, DuelEvent>): DuelReply {
  return { game, message: messageFor(left, events) };
}
