import { hasEnded } from '../../../src/contest/domain/state.js';
import { counted, duration } from '../../../src/games/domain/words.js';
import type { ContestFragment, TurnFragment } from '../api/operations.generated.js';

/**
 * The turns, best first. The rules rank any ended turn above those still open, and tie all that were not played out.
 * So that nobody leads by giving up, an unsolved turn has no rank here until the contest is over, and one that was
 * not played out is never first.
 */
export function ranked({
  ranking,
  turns,
  status,
}: ContestFragment): { rank: number | null; turn: TurnFragment }[] {
  const places = ranking.flatMap(({ rank, seat }) =>
    turns.filter((turn) => turn.seat === seat).map((turn) => ({ rank, turn })),
  );
  if (status === 'FINISHED') {
    const isPlayedOut = (turn: TurnFragment): boolean => turn.status === 'SOLVED' || turn.status === 'FAILED';
    return places.map(({ rank, turn }) => ({ rank: rank === 1 && !isPlayedOut(turn) ? null : rank, turn }));
  }
  const isOut = (turn: TurnFragment): boolean => hasEnded(turn) && turn.status !== 'SOLVED';
  return [
    ...places.filter(({ turn }) => !isOut(turn)),
    ...places.filter(({ turn }) => isOut(turn)).map(({ turn }) => ({ rank: null, turn })),
  ];
}

export function progressOf({ status, attempts, attemptsLeft, elapsedMs }: TurnFragment): string {
  switch (status) {
    case 'WAITING':
      return 'Not started';
    case 'PLAYING':
      return `${attempts.length} of ${attempts.length + attemptsLeft} attempts used`;
    case 'SOLVED':
      return `Solved in ${counted(attempts.length, 'attempt')}, ${duration(elapsedMs ?? 0)}`;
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
