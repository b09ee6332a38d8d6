import { refuse, type Refusal } from '../../refusal.js';
import type { Tournament } from './state.js';

export function noSuchTournament(): Refusal {
  return refuse('TOURNAMENT_NOT_FOUND', 'There is no tournament with that id. It may have been deleted.');
}

export function unknownCode(): Refusal {
  return refuse('TOURNAMENT_NOT_FOUND', 'No tournament has that code. Check it with your organiser.');
}

/** Asked after a command is known to be no repeat, since a repeat answers as before. */
export function refuseOver({ over }: Tournament): Refusal | null {
  return over ? refuse('TOURNAMENT_OVER', 'This tournament is over, and its standings are final.') : null;
}

export function refuseAt(count: number, most: number, what: string): Refusal | null {
  return count < most
    ? null
    : refuse('LIMIT_EXCEEDED', `A tournament has at most ${most.toLocaleString('en')} ${what}.`);
}
