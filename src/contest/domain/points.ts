import type { GoScore } from '../../games/domain/go.js';
import { USUAL_RULES } from './seating.js';

/** What a go adds to a table. A solved contest scores 11 less its attempts. With no points, no time counts either. */
export function pointsFor({ status, attemptCount, elapsedMs, points: own }: GoScore): {
  points: number;
  elapsedMs: number;
} {
  const points = own ?? (status === 'SOLVED' ? USUAL_RULES.maxAttempts + 1 - attemptCount : 0);
  return { points, elapsedMs: points > 0 ? (elapsedMs ?? 0) : 0 };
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
