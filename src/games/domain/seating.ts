import type { Part } from '../../event-sourcing/domain/log.js';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import type { Role } from './game-decider.js';
import type { Game } from './game.js';

/** Who sits in a game. It is metadata, so it is in no hash or transcript. This is a stored format. */
export interface Seating extends Part {
  /** The players' ids by seat. Any other seat is a guest's. */
  readonly players?: Readonly<Record<number, string>>;
  /** The seats that a rematch gave to players who did not ask for them. */
  readonly carriedOver?: readonly number[];
  /** Set if the server arranged the game, and acts as its host. It has no tokens and no rematch. */
  readonly arranged?: true;
}

/** Whoever creates a game sits here. */
export const HOST_SEAT = 1;

export function seatingOf({ metadata }: Stream): Seating {
  return metadata;
}

export function seatOfPlayer(game: Game, playerId: string | null): number | undefined {
  const seated = Object.entries(seatingOf(game).players ?? {}).find(([, id]) => id === playerId);
  return seated && Number(seated[0]);
}

/**
 * The role that a player acts in: their seat's, but a host is the host for what concerns another seat or the whole game.
 * Undefined if they have no seat.
 */
export function roleOfPlayer(
  game: Game,
  playerId: string | null,
  about: number | 'host' | null,
): Role | undefined {
  const seat = seatOfPlayer(game, playerId);
  if (seat !== HOST_SEAT || seatingOf(game).arranged) return seat;
  const hasOwnRole = game.decider.roles(game.state).includes(seat);
  return hasOwnRole && (about ?? seat) === seat ? seat : 'host';
}

/** The same players in a rematch. */
export function carryOver(game: Game): Seating | undefined {
  const { players } = seatingOf(game);
  return players && { players, carriedOver: Object.keys(players).map(Number) };
}

/** Whether a seat's result is its player's. A host must not be able to forfeit a game that the player never began. */
export function countsForPlayer(game: Game, seat: number): boolean {
  const isCarriedOver = seatingOf(game).carriedOver?.includes(seat) ?? false;
  return !isCarriedOver || (game.decider.hasStarted?.(game.state, seat) ?? true);
}
