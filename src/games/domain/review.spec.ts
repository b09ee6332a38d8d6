import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { hintFor } from './hint.js';
import { allowedNumbers, anyFourDigits, SECRETS } from './numbers.js';
import { review } from './review.js';

const USUAL = { allowLeadingZero: false, allowRepeatsInGuess: false };
const { log2 } = Math;

it('says what each guess left, and tells skill from luck', () => {
  const [first, second, last] = review({ ...USUAL, secret: '5341', guesses: ['1023', '1023', '5341'] });
  expect(first).toEqual({
    number: 1,
    guess: '1023',
    wasPossible: true,
    candidatesBefore: 4536,
    candidatesAfter: 1050,
    expectedBits: expect.closeTo(2.7788, 4),
    actualBits: log2(4536 / 1050),
    bestGuess: '1234',
    bestExpectedBits: expect.closeTo(2.7867, 4),
  });
  expect(second).toMatchObject({ wasPossible: false, candidatesAfter: 1050, expectedBits: 0, actualBits: 0 });
  expect(last).toMatchObject({
    number: 3,
    wasPossible: true,
    candidatesAfter: 1,
    bestGuess: second?.bestGuess,
  });
});

it('has nothing to say of a turn with no guess', () => {
  expect(review({ ...USUAL, secret: '5314', guesses: [] })).toEqual([]);
});

it.each([
  ['the usual rules', USUAL],
  ['leading zeros', { ...USUAL, allowLeadingZero: true }],
  ['repeats in a guess', { ...USUAL, allowRepeatsInGuess: true }],
])('agrees with trying every guess on every number, under %s', (_name, rules) => {
  const numbers = allowedNumbers(rules.allowLeadingZero);
  const allowed = rules.allowRepeatsInGuess ? anyFourDigits() : numbers;
  const code = (secret, guess) => {
    const { correct, misplaced } = hintFor(secret, guess);
    return correct * 5 + misplaced;
  };
  const anyOf = (choices) => fc.noBias(fc.nat(choices.length - 1)).map((index) => choices[index]);

  const anyGuesses = fc.array(anyOf(allowed), { minLength: 3, maxLength: 5 });
  const property = fc.property(anyOf(SECRETS), anyGuesses, (secret, guesses) => {
    const reviewed = review({ ...rules, secret, guesses }).at(-1);
    const left = numbers.filter((number) =>
      guesses.slice(0, -1).every((guess) => code(number, guess) === code(secret, guess)),
    );
    const bits = (guess) => {
      const counts: number[] = [];
      for (const number of left) counts[code(number, guess)] = (counts[code(number, guess)] ?? 0) + 1;
      return counts.reduce((sum, count) => sum + (count / left.length) * log2(left.length / count), 0);
    };
    const most = Math.max(...allowed.map(bits));
    expect(reviewed).toMatchObject({
      candidatesBefore: left.length,
      wasPossible: left.includes(guesses.at(-1)),
      expectedBits: expect.closeTo(bits(guesses.at(-1)), 9),
      bestGuess: [...left, ...allowed].find((guess) => bits(guess) > most - 1e-9),
      bestExpectedBits: expect.closeTo(most, 9),
    });
  });
  fc.assert(property, { seed: 44, numRuns: 8 });
});
