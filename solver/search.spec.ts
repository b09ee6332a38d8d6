import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { branchOf } from '../src/duel/domain/tree.js';
import usualTree from '../src/duel/domain/trees/4536.json' with { type: 'json' };
import leadingZeroTree from '../src/duel/domain/trees/5040.json' with { type: 'json' };
import { fitting } from '../src/games/domain/candidates.js';
import { hintFor } from '../src/games/domain/hint.js';
import { allowedNumbers } from '../src/games/domain/numbers.js';
import { hintCode, pack } from '../src/games/domain/packed.js';
import { Bounds } from './bounds.js';
import { split } from './parts.js';
import { Position } from './position.js';
import { Search } from './search.js';

/** The cost by its definition, trying every guess, with no bound and no symmetry. */
function bruteForce(set, guesses, known = new Map()) {
  if (set.length <= 2) return 2 * set.length - 1;
  if (!known.has(set.join())) {
    // Guesses that get the same hints from this set also do from each of its parts, so one serves for them all.
    const distinct = [
      ...new Map(guesses.map((guess) => [set.map((each) => hintCode(each, guess)).join(), guess])).values(),
    ];
    const splits = distinct.map((guess) => split(set, guess)).filter(([part]) => part.length < set.length);
    const costs = splits.map((parts) =>
      parts.reduce((sum, part) => sum + bruteForce(part, distinct, known), 0),
    );
    known.set(set.join(), set.length + Math.min(...costs));
  }
  return known.get(set.join());
}

describe.each([
  [4536, false, usualTree, 2],
  [5040, true, leadingZeroTree, 1],
])('on the %i numbers, the search', (_, allowLeadingZero, tree, openings) => {
  const numbers = allowedNumbers(allowLeadingZero);
  const packed = numbers.map(pack);
  const opening = Position.opening(allowLeadingZero);
  const search = new Search(packed, opening);

  /** The candidates and the position after these guesses at a secret. */
  const after = (secret, guesses) => {
    const clues = guesses.map((guess) => ({ guess, hint: hintFor(secret, guess) }));
    const position = guesses.reduce((before, guess) => before.after(pack(guess)), opening);
    return { candidates: fitting(numbers, clues), position };
  };

  it('tells apart only the openings that differ', () => {
    expect(packed.filter((guess) => opening.isLowest(guess))).toHaveLength(openings);
  });

  it('allows for 1, 14 and 127 numbers being found within one, two and three guesses', () => {
    const bounds = new Bounds(packed, opening);
    const costOfOneMore = (size) => bounds.floor(size + 1) - bounds.floor(size);
    expect([0, 1, 13, 14, 126, 127, 4000].map(costOfOneMore)).toEqual([1, 2, 2, 3, 3, 4, 4]);
  });

  // On the 4,536, a search of the one most revealing guess misses the first, and of the best twenty the second.
  it.each([
    ['2891', ['1879', '4368', '5073']],
    ['7502', ['2657', '7892']],
  ])('finds the cost that brute force finds for %s after %j', (secret, guesses) => {
    const { candidates, position } = after(secret, guesses);
    expect(search.solve(candidates.map(pack), position)).toBe(bruteForce(candidates.map(pack), packed));
  });

  it('finds the cost that brute force finds, on any small set', () => {
    const anyNumber = fc.nat(numbers.length - 1).map((index) => numbers[index]);
    const anySmallSet = fc
      .tuple(anyNumber, fc.array(anyNumber, { minLength: 1, maxLength: 3 }))
      .map(([secret, guesses]) => after(secret, guesses))
      .filter(({ candidates }) => candidates.length >= 5 && candidates.length <= 8);
    const property = fc.property(anySmallSet, ({ candidates, position }) => {
      expect(search.solve(candidates.map(pack), position)).toBe(bruteForce(candidates.map(pack), packed));
    });
    fc.assert(property, { seed: 10, numRuns: 6 });
  });

  it('finds the cost that the committed tree has, where few numbers fit the opening’s hint', () => {
    const guessesFor = (secret, hints = []) => {
      const guess = tree[branchOf(hints)];
      return guess === secret ? hints.length : guessesFor(secret, [...hints, hintFor(secret, guess)]);
    };
    const [a, b, c, d] = tree[''];
    for (const secret of [a + b + d + c, b + a + d + c, a + b + c + '9', a + b + '9' + c]) {
      const { candidates, position } = after(secret, [tree['']]);
      const cost = candidates.reduce((sum, each) => sum + guessesFor(each), 0);
      expect(search.solve(candidates.map(pack), position)).toBe(cost);
    }
  });
});
