import { refuse, type Refusal } from '../../refusal.js';
import type { TournamentCommand } from './decider.js';
import { unknownCode } from './refusals.js';
import type { Entrant, Tournament } from './state.js';

// Who may do what. Only these rules know players and codes.

/** A player is at most one entrant, who may have been removed. */
export function entrantOf({ entrants }: Tournament, playerId: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.playerId === playerId);
}

export function refuseUnlessOrganiser({ organiser }: Tournament, playerId: string): Refusal | null {
  return organiser === playerId ? null : refuse('FORBIDDEN', "Only the tournament's organiser can do that.");
}

export function playingEntrant(tournament: Tournament, playerId: string): Entrant | Refusal {
  const entrant = entrantOf(tournament, playerId);
  if (!entrant) return refuse('FORBIDDEN', 'You are not in this tournament. Join it with its code.');
  return entrant.isRemoved ? removed() : entrant;
}

/** What a player's code does for them: null if they are that entrant already. */
export function joinWith(
  tournament: Tournament,
  playerId: string,
  code: string,
  name: string,
): TournamentCommand | Refusal | null {
  const own = entrantOf(tournament, playerId);
  if (code === tournament.joinCode) return !own ? { type: 'Join', name } : own.isRemoved ? removed() : null;

  const reissued = tournament.entrants.find((entrant) => entrant.code === code);
  if (!reissued?.awaitsTakeover) return reissued && reissued === own ? null : unknownCode();
  const notTheirs = 'That code is for an entrant who has lost their key, and';
  if (playerId === tournament.organiser) return refuse('FORBIDDEN', `${notTheirs} you run this tournament.`);
  if (own && own !== reissued) {
    const why = own.isRemoved ? 'the organiser has removed you' : `you are in this tournament as ${own.name}`;
    return refuse('FORBIDDEN', `${notTheirs} ${why}. Use it as a new player.`, { needsNewPlayer: true });
  }
  return { type: 'TakeOver', entrant: reissued.number };
}

function removed(): Refusal {
  return refuse('FORBIDDEN', 'The organiser has removed you from this tournament.');
}
