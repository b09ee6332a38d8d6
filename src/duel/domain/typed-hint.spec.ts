import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { asCwp, asPlusMinus, hintFor } from '../../games/domain/hint.js';
import { SECRETS } from '../../games/domain/numbers.js';
import { outcomeOf } from '../../games/domain/scenario.fixture.js';
import { Refusal } from '../../refusal.js';
import { readHint } from './typed-hint.js';

const POSSIBLE = new Set(SECRETS.map((secret) => asPlusMinus(hintFor(secret, '1234'))));

describe('a typed hint', () => {
  it.each([
    ...['+1 -2', '-2+1', '+1,-2', '+1, -2', '+ 1 - 2', ' +1\t-2\r\n', '\ufeff+1\u00a0-2'],
    ...['+1 −2', '+1 –2', '+1 —2', '+1 ‑2', '＋１　－２', '＋１ー２', '﹢1﹣2', '+١ -٢'],
    ...['+--', '-+-', '+ - -', '+,-,-', '＋－－', '+−−'],
    ...['1C1W2P', '1c 2p', '2P1C', '1w,2p,1c', '1 C 2 P', '１Ｃ１ｗ２ｐ', '1A2B', '2b 1a', '１Ａ２Ｂ'],
    ...['1 2', '1,2', '1, 2', '１，２', '1、2', '1､2', '1﹐2', '١،٢'],
  ])('reads %j as +1 -2', (typed) => expect(readHint(typed)).toEqual({ correct: 1, misplaced: 2 }));

  it.each([
    ['+1', 1, 0],
    ['-2', 0, 2],
    ['+', 1, 0],
    ['----', 0, 4],
    ['2p', 0, 2],
    ['1C3W', 1, 0],
    ['4A', 4, 0],
    ['4W', 0, 0],
    ['0', 0, 0],
    ['０', 0, 0],
    ['-0', 0, 0],
  ])('takes what %j leaves out for 0', (typed, correct, misplaced) =>
    expect(readHint(typed)).toEqual({ correct, misplaced }),
  );

  it.each([
    ...[
      '',
      ' ',
      ',',
      '1',
      '4',
      '12',
      '00',
      '1-2',
      '1+2',
      '+1 2',
      '1 -2',
      '1 2 1',
      '1.2',
      '1/2',
      '+1 -',
      '+-2',
    ],
    ...['+1 +2', '1C1C', '+10', '+01', 'C1', 'CPP', '1X', '1C -2', '1B2C', '1A2P', '+1 -2,', ',0', 'none'],
    ...['①②', '+¹', '+1\u0000', '\ud800', '+'.repeat(100_000)],
  ])('says how to write a hint for case %#', (typed) =>
    outcomeOf(readHint(typed)).refuses('INVALID_HINT', /as \+1 -2/),
  );

  it.each([
    ['+3 -1', /fourth cannot be misplaced/],
    ['+++-', /fourth cannot be misplaced/],
    ['+2 -3', /more than 4/],
    ['5 0', /more than 4/],
    ['-----', /more than 4/],
    ['1C1W1P', /add up to 4, not 3/],
    ['1W', /add up to 4, not 1/],
    ['4C1W', /add up to 4, not 5/],
  ])('says why %s is impossible', (typed, why) => outcomeOf(readHint(typed)).refuses('INVALID_HINT', why));

  it('is accepted, in every form, exactly when some number could give it', () => {
    expect(POSSIBLE.size).toBe(14);
    for (let correct = 0; correct <= 9; correct++) {
      for (let misplaced = 0; misplaced <= 9; misplaced++) {
        const hint = { correct, misplaced };
        const marks = '+'.repeat(correct) + '-'.repeat(misplaced) || '0';
        const forms = [
          asPlusMinus(hint),
          asCwp(hint),
          `${correct}A${misplaced}B`,
          `${correct} ${misplaced}`,
          marks,
        ];
        for (const read of forms.map(readHint)) {
          expect(read).toMatchObject(POSSIBLE.has(asPlusMinus(hint)) ? hint : { code: 'INVALID_HINT' });
        }
      }
    }
  });

  it('is always a possible hint or a refusal', () => {
    const typed = fc.string({
      unit: fc.constantFrom(...'0123４+-−, cwPab'.split(''), '\ud800'),
      maxLength: 6,
    });
    fc.assert(
      fc.property(typed, (text) => {
        const read = readHint(text);
        return read instanceof Refusal || POSSIBLE.has(asPlusMinus(read));
      }),
      { seed: 6, numRuns: 3000 },
    );
  });
});
