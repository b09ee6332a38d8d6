import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { fitting, mostRevealing } from './candidates.js';
import { asPlusMinus, hintFor } from './hint.js';
import { allowedNumbers, SECRETS } from './numbers.js';
import { codeOf, hintCode, pack, unpack } from './packed.js';

const ALL = allowedNumbers(true);
const anyNumber = fc.nat(ALL.length - 1).map((index) => ALL[index]);

it('packs every number, and scores it as the plain rule does', () => {
  expect(ALL.map((number) => unpack(pack(number)))).toEqual(ALL);
  for (const guess of ['0123', '9876', '8091', '5314', '7480', '1123', '0000', '9090']) {
    expect(ALL.map((secret) => hintCode(pack(secret), pack(guess)))).toEqual(
      ALL.map((secret) => codeOf(hintFor(secret, guess))),
    );
  }
});

it('keeps exactly the numbers that would have given every hint', () => {
  const property = fc.property(anyNumber, fc.array(anyNumber, { maxLength: 4 }), (secret, guesses) => {
    const hints = (number) => guesses.map((guess) => asPlusMinus(hintFor(number, guess))).join();
    const clues = guesses.map((guess) => ({ guess, hint: hintFor(secret, guess) }));
    expect(fitting(ALL, clues)).toEqual(ALL.filter((number) => hints(number) === hints(secret)));
  });
  fc.assert(property, { seed: 5, numRuns: 15 });
});

describe('the most revealing guess', () => {
  const cluesTo = (secret, guesses) => guesses.map((guess) => ({ guess, hint: hintFor(secret, guess) }));

  it('is the last candidate, when one is left', () => {
    expect(mostRevealing(SECRETS, cluesTo('5314', ['5314']))).toBe('5314');
  });

  it('is not a candidate, when another number tells more of them apart', () => {
    const clues = cluesTo('1235', ['1234', '1236', '1237']);
    expect(fitting(SECRETS, clues)).toEqual(['1230', '1235', '1238', '1239']);
    expect(mostRevealing(SECRETS, clues)).toBe('1025');
  });

  it('has the most entropy of all numbers, and among those is the first that fits, or else the first', () => {
    const anySecret = fc.constantFrom(...SECRETS);
    const anyClues = fc.tuple(anySecret, fc.array(anySecret, { minLength: 2, maxLength: 3 }));
    const property = fc.property(fc.constantFrom(SECRETS, ALL), anyClues, (numbers, [secret, guesses]) => {
      const clues = cluesTo(secret, guesses);
      const candidates = fitting(numbers, clues);
      // The less this is, the more entropy.
      const lumpiness = (guess) => {
        const counts = Array(21).fill(0);
        for (const candidate of candidates) counts[codeOf(hintFor(candidate, guess))]++;
        return counts.filter(Boolean).reduce((sum, count) => sum + count * Math.log2(count), 0);
      };
      const least = Math.min(...numbers.map(lumpiness));
      const expected = [...candidates, ...numbers].find((guess) => lumpiness(guess) < least + 1e-9);
      expect(mostRevealing(numbers, clues)).toBe(expected);
    });
    fc.assert(property, { seed: 12, numRuns: 12 });
  });
});
