import { USUAL_RULES } from '../../contest/domain/seating.js';
import { hasEnded } from '../../contest/domain/state.js';
import type { Decision } from '../../event-sourcing/domain/decider.js';
import { Refusal, refuse, refuseOutside } from '../../refusal.js';
import { findPresent } from './entrants.js';
import type { ScoredTurn, TournamentEvent } from './events.js';
import { refuseAt, refuseOver } from './refusals.js';
import { unscoredRound, type Round, type Tournament } from './state.js';

export const MOST_ROUNDS = 30;
const SHORTEST_SECONDS = 5;
const LONGEST_SECONDS = 14 * 86_400;

export function openRound(
  tournament: Tournament,
  round: number,
  seconds: number,
  rulesVersion?: number,
): Decision<TournamentEvent> {
  const { rounds } = tournament;
  if (rounds[round - 1]) return [];
  if ((rulesVersion === undefined) !== (tournament.game === undefined))
    return refuse('INVALID_ARGUMENT', 'A round has a rulesVersion exactly if its games are matches.');
  return (
    refuseOver(tournament) ??
    refuseOutside('round', round, rounds.length + 1, rounds.length + 1) ??
    refuseAt(rounds.length, MOST_ROUNDS, 'rounds') ??
    refuseOutside('seconds', seconds, SHORTEST_SECONDS, LONGEST_SECONDS) ??
    refuseInProgress(tournament) ?? [
      { type: 'RoundOpened', data: { round, seconds, ...(rulesVersion && { rulesVersion }) } },
    ]
  );
}

/** Admissions and the close are decided under one lock, so the close knows everyone who was told that they may play. */
export function admit(
  tournament: Tournament,
  number: number,
  entrant: number,
  now: number,
): Decision<TournamentEvent> {
  const round = tournament.rounds[number - 1];
  if (round?.admitted.includes(entrant)) return [];
  const found = refuseOver(tournament) ?? findPresent(tournament, entrant);
  if (found instanceof Refusal) return found;
  if (round?.status !== 'OPEN' || secondsLeft(round, now) < 1) return notOpen(number, round);
  return [{ type: 'EntrantAdmitted', data: { round: number, entrant } }];
}

export function closeRound(
  tournament: Tournament,
  number: number,
  byOrganiser: boolean,
): Decision<TournamentEvent> {
  const round = tournament.rounds[number - 1];
  if (!round) return refuseOver(tournament) ?? notOpen(number, round);
  return round.status === 'OPEN' ? [{ type: 'RoundClosed', data: { round: number, byOrganiser } }] : [];
}

export function scoreRound(
  tournament: Tournament,
  number: number,
  results: readonly ScoredTurn[],
): Decision<TournamentEvent> {
  const round = tournament.rounds[number - 1];
  if (round?.status === 'SCORED') return [];
  if (round?.status !== 'SCORING') return refuse('ROUND_IN_PROGRESS', `Round ${number} has not closed.`);
  if (results.map(({ entrant }) => entrant).join() !== round.admitted.join() || !results.every(hasEnded))
    return refuse('INVALID_ARGUMENT', `Round ${number} needs one ended turn for each entrant who began it.`);
  const fits = ({ points, attemptCount }: ScoredTurn): boolean =>
    tournament.game === undefined
      ? points === undefined && attemptCount <= USUAL_RULES.maxAttempts
      : points !== undefined;
  if (!results.every(fits))
    return refuse('INVALID_ARGUMENT', `Round ${number} has a result of another game.`);
  return [{ type: 'RoundScored', data: { round: number, results } }];
}

export function finish(tournament: Tournament, byOrganiser: boolean): Decision<TournamentEvent> {
  if (tournament.over) return [];
  return refuseInProgress(tournament) ?? [{ type: 'TournamentFinished', data: { byOrganiser } }];
}

/** In whole seconds, so that a turn that is given them ends within its round. */
export function secondsLeft({ closesAt }: Round, now: number): number {
  return Math.floor((closesAt - now) / 1000);
}

function refuseInProgress(tournament: Tournament): Refusal | null {
  const round = unscoredRound(tournament);
  if (!round) return null;
  const state =
    round.status === 'OPEN' ? 'is still open. Close it first' : 'is being scored. Try again in a moment';
  return refuse('ROUND_IN_PROGRESS', `Round ${round.number} ${state}.`);
}

function notOpen(number: number, round: Round | undefined): Refusal {
  return refuse('ROUND_NOT_OPEN', `Round ${number} ${round ? 'has closed' : 'has not been opened'}.`);
}
