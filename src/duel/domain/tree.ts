import type { Hint } from '../../games/domain/hint.js';

/**
 * A strategy: the guess to make after each run of hints. A key has the correct and the misplaced count of each
 * hint so far, so "" gives the opening, and "12 01" the guess after +1 -2 and +0 -1.
 */
export type Tree = Readonly<Partial<Record<string, string>>>;

export function branchOf(hints: readonly Hint[]): string {
  return hints.map(({ correct, misplaced }) => `${correct}${misplaced}`).join(' ');
}
