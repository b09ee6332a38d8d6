import { mostRevealing } from '../../games/domain/candidates.js';
import { allowedNumbers } from '../../games/domain/numbers.js';
import { pick, type Draw } from '../../games/domain/vault.js';
import { candidatesOf, cluesOf, type Duel } from './state.js';
import { disguise, type Symmetry } from './symmetry.js';
import { branchOf, type Tree } from './tree.js';
import usualTree from './trees/4536.json' with { type: 'json' };
import leadingZeroTree from './trees/5040.json' with { type: 'json' };

export function casualGuess(duel: Duel, draw: Draw): string {
  return pick(candidatesOf(duel), draw);
}

/** The optimal tree's guess or, once a corrected hint has taken the duel off the tree, the most revealing one. */
export function perfectGuess(duel: Duel, symmetry: Symmetry): string {
  const { allowLeadingZero } = duel.rules;
  const tree: Tree = allowLeadingZero ? leadingZeroTree : usualTree;
  const clues = cluesOf(duel);
  const guessAfter = (rounds: number): string | undefined => {
    const guess = tree[branchOf(clues.slice(0, rounds).map(({ hint }) => hint))];
    return guess && disguise(guess, symmetry);
  };

  const onTree = clues.every(({ guess }, index) => guess === guessAfter(index));
  const planned = onTree ? guessAfter(clues.length) : undefined;
  return planned ?? mostRevealing(allowedNumbers(allowLeadingZero), clues);
}
