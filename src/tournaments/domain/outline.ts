import { presentEntrants, type Round, type Tournament } from './state.js';

/** All that anyone may know of a tournament, short of its standings. The state also holds players' ids and codes. */
export interface Outline {
  readonly name: string;
  readonly status: 'IN_PROGRESS' | 'FINISHED';
  readonly entryOpen: boolean;
  readonly turnSeconds: number;
  readonly game?: string;
  readonly entrantCount: number;
  readonly rounds: readonly Omit<Round, 'admitted' | 'results'>[];
}

export function outlineOf(tournament: Tournament): Outline {
  const { name, over, entry, turnSeconds, game, rounds } = tournament;
  return {
    name,
    status: over ? 'FINISHED' : 'IN_PROGRESS',
    entryOpen: entry !== 'CLOSED' && !over,
    turnSeconds,
    ...(game && { game }),
    entrantCount: presentEntrants(tournament).length,
    rounds: rounds.map(({ number, status, openedAt, closesAt, rulesVersion }) => ({
      number,
      status,
      openedAt,
      closesAt,
      ...(rulesVersion && { rulesVersion }),
    })),
  };
}
