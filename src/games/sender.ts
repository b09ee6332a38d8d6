import type { Sealed } from '../event-sourcing/domain/log.js';
import { refuse, type Refusal } from '../refusal.js';
import type { Role } from './domain/game-decider.js';
import type { Game } from './domain/game.js';
import { roleOfPlayer } from './domain/seating.js';
import { roleOf } from './tokens.js';

/** A move's input: the game that it is for, and on whose authority. */
export interface Move {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly seat?: number | null;
  readonly commandId?: string | null;
  readonly seenVersion?: number | null;
}

interface Credentials extends Pick<Move, 'token'> {
  readonly playerId: string | null;
  /** The seat that `SeatLookup` found for that player. */
  readonly seat?: number | undefined;
}

/** A token that is given decides alone. Without one, the sender is the signed-in player. */
export function senderOf(
  game: Game,
  sealed: readonly Sealed[],
  { token = null, playerId, seat }: Credentials,
  about: number | 'host' | null,
): Role | Refusal {
  if (token !== null) {
    const role = roleOf(token, sealed);
    if (role !== undefined && role !== 'invite') return role;
    return refuse(
      'FORBIDDEN',
      'That is not a token of this game. Use the one that you got on creating or joining it.',
    );
  }
  if (playerId === null)
    return refuse('UNAUTHENTICATED', "Give this game's token, or sign in with Authorization: Bearer <key>.");
  return (
    roleOfPlayer(game, playerId, about) ??
    seat ??
    refuse('FORBIDDEN', 'You have no seat in this game. If you joined it as a guest, give its token.')
  );
}
