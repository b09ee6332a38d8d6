import type { Result } from '../../games/domain/game-decider.js';
import { hasEnded, type Contest, type Turn } from './state.js';

/** What a player is ranked by. */
export interface Score extends Pick<Turn, 'seat' | 'playerName' | 'status' | 'elapsedMs'> {
  readonly attemptCount: number;
}

export interface RankedScore extends Score {
  /** Null until the turn has ended. */
  readonly rank: number | null;
}

export function scoreOf({ seat, playerName, status, attempts, elapsedMs }: Turn): Score {
  return { seat, playerName, status, attemptCount: attempts.length, elapsedMs };
}

export function resultsOf(contest: Contest): Result[] {
  return contest.turns.filter(hasEnded).map(({ seat, playerName, status, attempts }) => ({
    seat,
    playerName,
    won: status === 'SOLVED',
    guesses: attempts.length,
  }));
}

export function rankingOf(contest: Contest): RankedScore[] {
  return rank(contest.turns.map(scoreOf));
}

/** Best first. Ties share a rank and are listed by seat; players who have not finished follow with none. */
export function rank(scores: readonly Score[]): RankedScore[] {
  return scores
    .toSorted((a, b) => compare(a, b) || a.seat - b.seat)
    .map((score, _, sorted) => {
      const ahead = sorted.filter((other) => compare(other, score) < 0).length;
      return { rank: hasEnded(score) ? ahead + 1 : null, ...score };
    });
}

function compare(a: Score, b: Score): number {
  const [first, second] = [merit(a), merit(b)];
  return first.tier - second.tier || first.attempts - second.attempts || first.time - second.time;
}

// Lower is better. What does not count in a tier is 0 for everyone in it.
function merit(score: Score): { tier: number; attempts: number; time: number } {
  const time = score.elapsedMs ?? 0;
  if (score.status === 'SOLVED') return { tier: 1, attempts: score.attemptCount, time };
  if (score.status === 'FAILED') return { tier: 2, attempts: 0, time };
  return { tier: hasEnded(score) ? 3 : 4, attempts: 0, time: 0 };
}
