import { counted, duration } from '../../../src/rules/words.js';
import type { ContestFragment, TurnFragment } from '../api/operations.generated.js';

/** The turns, best first. */
export function ranked({ ranking, turns }: ContestFragment): { rank: number | null; turn: TurnFragment }[] {
  return ranking.flatMap(({ rank, seat }) =>
    turns.filter((turn) => turn.seat === seat).map((turn) => ({ rank, turn })),
  );
}

export function progressOf({ status, attempts, attemptsLeft, elapsedMs }: TurnFragment): string {
  switch (status) {
    case 'WAITING':
      return 'Not started';
    case 'PLAYING':
      return `${attempts.length} of ${attempts.length + attemptsLeft} attempts used`;
    case 'SOLVED':
      return `Solved in ${counted(attempts.length, 'attempt', 'attempts')}, ${duration(elapsedMs ?? 0)}`;
    case 'FAILED':
      return 'Out of attempts';
    case 'FORFEITED':
      return 'Forfeited';
    case 'TIMED_OUT':
      return 'Out of time';
    case 'ABANDONED':
      return 'Abandoned';
  }
}
