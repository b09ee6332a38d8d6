import type { Stream } from '../../event-sourcing/domain/stream.js';
import type { ScoredTurn, TournamentEvent, TournamentMetadata } from './events.js';

/** Players' ids and codes come from the metadata, so a tournament that is folded from its transcript has none. */
export interface Tournament {
  readonly name: string;
  readonly turnSeconds: number;
  /** The definition that it is played with, if not the contest. */
  readonly game?: string;
  readonly organiser: string | undefined;
  readonly joinCode: string | undefined;
  /** `UNTOUCHED` is open too. Like `isRenamed`, it tells a repeated command, which succeeds after the end, from a new one. */
  readonly entry: 'UNTOUCHED' | 'OPEN' | 'CLOSED';
  /** Everyone who has ever joined, by number. */
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  /** How many renames, reissues and changes of entry the organiser has made. */
  readonly changes: number;
  readonly over: boolean;
}

export interface Entrant {
  readonly number: number;
  readonly name: string;
  readonly playerId: string | undefined;
  /** When that player became this entrant. */
  readonly since: number;
  /** The latest code from `reissueEntry`. It is kept once it has been used, to answer a retry. */
  readonly code?: string | undefined;
  readonly awaitsTakeover?: boolean;
  readonly isTakenOver?: true;
  readonly isRenamed?: true;
  readonly isRemoved?: true;
}

export interface Round {
  readonly number: number;
  readonly status: 'OPEN' | 'SCORING' | 'SCORED';
  readonly openedAt: number;
  readonly closesAt: number;
  readonly rulesVersion?: number;
  /** The entrants who have begun it. */
  readonly admitted: readonly number[];
  /** Empty until it is scored. */
  readonly results: readonly ScoredTurn[];
}

export type TournamentStream = Stream<Tournament, TournamentEvent>;

export function evolve(
  tournament: Tournament | undefined,
  { type, data }: TournamentEvent,
  at: number,
  { organiser, joinCode, playerId, code }: TournamentMetadata = {},
): Tournament {
  if (type === 'TournamentCreated') {
    return {
      ...data,
      organiser,
      joinCode,
      entry: 'UNTOUCHED',
      entrants: [],
      rounds: [],
      changes: 0,
      over: false,
    };
  }
  if (!tournament) throw new Error(`A tournament cannot open with ${type}.`);
  const changes = tournament.changes + 1;

  switch (type) {
    case 'EntryOpened':
      return { ...tournament, changes, entry: 'OPEN' };
    case 'EntryClosed':
      return { ...tournament, changes, entry: 'CLOSED' };
    case 'EntrantJoined': {
      const entrant = { number: data.entrant, name: data.name, playerId, since: at };
      return { ...tournament, entrants: [...tournament.entrants, entrant] };
    }
    case 'EntrantRenamed':
      return changeEntrant({ ...tournament, changes }, data.entrant, { name: data.name, isRenamed: true });
    case 'EntrantRemoved':
      return changeEntrant(tournament, data.entrant, {
        isRemoved: true,
        code: undefined,
        awaitsTakeover: false,
      });
    case 'EntryReissued':
      return changeEntrant({ ...tournament, changes }, data.entrant, { code, awaitsTakeover: true });
    case 'EntrantTakenOver':
      return changeEntrant(tournament, data.entrant, {
        playerId,
        since: at,
        awaitsTakeover: false,
        isTakenOver: true,
      });
    case 'RoundOpened': {
      const { round: number, seconds, ...edition } = data;
      const times = { openedAt: at, closesAt: at + seconds * 1000 };
      const round: Round = { number, ...edition, status: 'OPEN', ...times, admitted: [], results: [] };
      return { ...tournament, rounds: [...tournament.rounds, round] };
    }
    case 'EntrantAdmitted':
      return changeRound(tournament, data.round, {
        admitted: [...roundAt(tournament, data.round).admitted, data.entrant],
      });
    case 'RoundClosed':
      return changeRound(tournament, data.round, { status: 'SCORING', closesAt: at });
    case 'RoundScored':
      return changeRound(tournament, data.round, { status: 'SCORED', results: data.results });
    case 'TournamentFinished':
      return { ...tournament, over: true };
  }
}

/** Those who have not been removed. */
export function presentEntrants({ entrants }: Tournament): Entrant[] {
  return entrants.filter(({ isRemoved }) => !isRemoved);
}

/** The round that is open or being scored, if there is one. */
export function unscoredRound({ rounds }: Tournament): Round | undefined {
  const last = rounds.at(-1);
  return last?.status === 'SCORED' ? undefined : last;
}

export function entrantAt({ entrants }: Tournament, number: number): Entrant {
  const entrant = entrants[number - 1];
  if (!entrant) throw new Error(`The tournament has no entrant ${number}.`);
  return entrant;
}

export function roundAt({ rounds }: Tournament, number: number): Round {
  const round = rounds[number - 1];
  if (!round) throw new Error(`The tournament has no round ${number}.`);
  return round;
}

function changeEntrant(tournament: Tournament, number: number, change: Partial<Entrant>): Tournament {
  const entrant = { ...entrantAt(tournament, number), ...change };
  return { ...tournament, entrants: tournament.entrants.with(number - 1, entrant) };
}

function changeRound(tournament: Tournament, number: number, change: Partial<Round>): Tournament {
  return {
    ...tournament,
    rounds: tournament.rounds.with(number - 1, { ...roundAt(tournament, number), ...change }),
  };
}
