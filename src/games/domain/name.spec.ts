import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '../../refusal.js';
import { appearanceOf, foldCase, readName } from './name.js';

const FAMILY = '👨‍👩‍👧‍👦';

describe('a name', () => {
  it.each([
    ['  Ada \t\r\n Lovelace\u00a0', 'Ada Lovelace'],
    ['\ufeffAda\u0085L', 'Ada L'],
    ['Zoe\u0308', 'Zoë'],
    ['山田\u3000太郎', '山田 太郎'],
  ])('typed as %j is stored as %j', (typed, stored) => expect(readName(typed)).toBe(stored));

  it.each([
    'x'.repeat(30),
    FAMILY.repeat(30),
    'می\u200cخواهم',
    '🇳🇴',
    '=1+1',
    '<b>Bob</b>',
    "'; DROP TABLE events;--",
  ])('may be %s', (name) => expect(readName(name)).toBe(name));

  it.each([
    ['empty', '', /visible/],
    ['only spaces', ' \t ', /visible/],
    ['only joiners', '\u200d\u200b', /visible/],
    ['only fillers', '\u3164\u2800', /visible/],
    ['31 characters', 'x'.repeat(31), /30 characters/],
    ['31 emoji', FAMILY.repeat(31), /30 characters/],
    ['301 code points', `x${'\u0301'.repeat(300)}`, /300 code points/],
    ['a million accents', `x${'\u0301\u0323'.repeat(500_000)}`, /30 characters/],
    ['with a NUL', 'A\u0000da', /U\+0000/],
    ['with an escape', '\u001b[2JAda', /U\+001B/],
    ['with a bidi override', 'Ada\u202e', /U\+202E/],
    ['with a bidi isolate', '\u2066Ada', /U\+2066/],
    ['with a lone surrogate', 'Ada\ud83d', /U\+D83D/],
  ])('is refused when %s', (_, typed, why) => {
    expect(readName(typed)).toMatchObject({ code: 'INVALID_NAME', message: expect.stringMatching(why) });
  });

  it('is unchanged by being read again', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 12 }), (typed) => {
        const name = readName(typed);
        return name instanceof Refusal || readName(name) === name;
      }),
      { seed: 2, numRuns: 2000 },
    );
  });

  it.each([
    ['Straße', 'STRASSE'],
    ['Ａｄａ', 'ada'],
    ['ΟΔΟΣ', 'οδοσ'],
  ])('%s is %s, ignoring case', (one, other) => expect(foldCase(one)).toBe(foldCase(other)));

  it.each([
    ['Ada', 'Ada\u200b'],
    ['Ada', 'A\u00adda'],
    ['Ada', '\u2060ada\ufe0f'],
    ['Ada', 'A\u200dda\u{e0041}'],
    ['Ada', 'Ada\u3164'],
    ['Ada', 'Ada \u2800'],
    ['Ada L', 'Ada \u200b L'],
    ['Zoë', 'Zoe\u034f\u0308'],
    ['\u2764', '\u2764\ufe0f'],
  ])('%j looks like %j', (one, other) => expect(appearanceOf(one)).toBe(appearanceOf(other)));

  it.each([
    ['Ada L', 'AdaL'],
    [FAMILY, FAMILY.replaceAll('\u200d', '')],
  ])('%j does not look like %j', (one, other) => expect(appearanceOf(one)).not.toBe(appearanceOf(other)));

  it('keeps its accents when case is ignored', () => expect(foldCase('Zoë')).not.toBe(foldCase('Zoe')));
});
