import type { Score } from './ranking.js';
import { USUAL_RULES } from './seating.js';

/** What a turn adds to a table: 11 less its attempts, and its time. Unless it was solved, neither, so giving up gains nothing. */
export function pointsFor({ status, attemptCount, elapsedMs }: Omit<Score, 'seat' | 'playerName'>): {
  points: number;
  elapsedMs: number;
} {
  if (status !== 'SOLVED') return { points: 0, elapsedMs: 0 };
  return { points: USUAL_RULES.maxAttempts + 1 - attemptCount, elapsedMs: elapsedMs ?? 0 };
}

/** The rank to show in a table of points. All who have none share a rank, which early on would read as a high place. */
export function shownRank({
  rank,
  points,
}: {
  readonly rank: number;
  readonly points: number;
}): number | null {
  return points === 0 ? null : rank;
}
