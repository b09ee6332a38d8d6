import { expect, it } from '@jest/globals';
import { rank } from './ranking.js';

/** Scores are written "STATUS attempts milliseconds", by seat; the ranking comes back as "rank:seat". */
function ranked(...lines) {
  const scores = lines.map((line, index) => {
    const [status, attempts, ms] = line.split(' ');
    return {
      seat: index + 1,
      playerName: '',
      status,
      attemptCount: Number(attempts),
      elapsedMs: ms ? Number(ms) : null,
    };
  });
  return rank(scores.toReversed())
    .map((standing) => `${standing.rank ?? '-'}:${standing.seat}`)
    .join(' ');
}

it('ranks solved turns by attempts, then time', () => {
  expect(ranked('SOLVED 5 10', 'SOLVED 4 900', 'SOLVED 4 899')).toBe('1:3 2:2 3:1');
});

it('puts solving on the tenth attempt above failing faster', () => {
  expect(ranked('FAILED 10 1', 'SOLVED 10 9000')).toBe('1:2 2:1');
});

it('ranks failed turns by time', () => expect(ranked('FAILED 10 30', 'FAILED 10 20')).toBe('1:2 2:1'));

it('ties all other ended turns, below the failed', () => {
  expect(ranked('TIMED_OUT 9 1000', 'FORFEITED 0', 'ABANDONED 2 5', 'FAILED 10 9999')).toBe(
    '1:4 2:1 2:2 2:3',
  );
});

it('lets ties share a rank, lists them by seat, and skips the next rank', () => {
  expect(ranked('SOLVED 4 50', 'SOLVED 3 50', 'SOLVED 3 50')).toBe('1:2 1:3 3:1');
});

it('lists those who have not finished last, by seat, with no rank', () => {
  expect(ranked('WAITING 0', 'PLAYING 3', 'FORFEITED 0', 'WAITING 0')).toBe('1:3 -:1 -:2 -:4');
});
