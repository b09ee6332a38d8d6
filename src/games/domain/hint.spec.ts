import { describe, expect, it } from '@jest/globals';
import { asCwp, asPlusMinus, hintFor, isSolved } from './hint.js';
import { SECRETS } from './numbers.js';

describe('a hint', () => {
  it.each([
    ['5314', '1234', '1C1W2P', '+1 -2'],
    ['5314', '1435', '0C0W4P', '+0 -4'],
    ['5314', '1354', '2C0W2P', '+2 -2'],
    ['5314', '3154', '1C0W3P', '+1 -3'],
    ['5483', '3468', '1C1W2P', '+1 -2'],
    ['5314', '1123', '0C1W3P', '+0 -3'],
    ['5314', '5555', '1C0W3P', '+1 -3'],
    ['5314', '6789', '0C4W0P', '+0 -0'],
    ['5314', '5314', '4C0W0P', '+4 -0'],
  ])('on the secret %s for the guess %s is %s, or %s', (secret, guess, cwp, plusMinus) => {
    const hint = hintFor(secret, guess);
    expect([asCwp(hint), asPlusMinus(hint)]).toEqual([cwp, plusMinus]);
  });

  it('is the same whichever of two numbers is the secret', () => {
    expect(SECRETS.map((other) => hintFor('5314', other))).toEqual(
      SECRETS.map((other) => hintFor(other, '5314')),
    );
  });

  it('says solved for the secret alone', () => {
    expect(SECRETS.filter((guess) => isSolved(hintFor('5314', guess)))).toEqual(['5314']);
  });

  it('has fourteen forms, of which +3 -1 is not one', () => {
    const forms = new Set(SECRETS.map((guess) => asPlusMinus(hintFor('5314', guess))));
    expect(forms.size).toBe(14);
    expect(forms).not.toContain('+3 -1');
  });
});
