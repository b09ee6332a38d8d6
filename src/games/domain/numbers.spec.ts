import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '../../refusal.js';
import { readDigits, readNumber, SECRETS } from './numbers.js';

describe('a typed guess', () => {
  it.each([
    '1234',
    ' 1234\r\n',
    '\ufeff1234',
    '1 2 3 4',
    '1,234',
    '1-2-3-4',
    '1, 2, 3, 4',
    '12\u00a034',
    '1–2–3–4',
    '１２３４',
    '１，２，３，４',
    '1､2﹐3﹑4',
    '١٢٣٤',
    '१२३४',
    '𝟙𝟚𝟛𝟜',
  ])('reads %j as 1234', (typed) => expect(readNumber(typed)).toBe('1234'));

  it.each([
    '',
    '   ',
    '-1234',
    '1234-',
    ',1234',
    '+1234',
    '12.34',
    '1e34',
    '123',
    '12345',
    'abcd',
    '12\u000034',
    '①②③④',
    '¹²³⁴',
    '一二三四',
  ])('refuses %j', (typed) => expect(readDigits(typed)).toMatchObject({ code: 'INVALID_GUESS' }));

  it.each([
    ['1123', /repeated/],
    ['0123', /first digit/],
  ])('says why %s could not be the secret', (typed, why) => {
    expect(readNumber(typed)).toMatchObject({ code: 'INVALID_GUESS', message: expect.stringMatching(why) });
    expect(readDigits(typed)).toBe(typed);
  });

  it('is read in every script that has decimal digits', () => {
    const spellings = Intl.supportedValuesOf('numberingSystem')
      .map((numberingSystem) => new Intl.NumberFormat('en', { numberingSystem }).format(9047))
      .filter((typed) => /^[\p{Nd},]+$/u.test(typed));
    expect(spellings.length).toBeGreaterThan(50);
    expect(new Set(spellings.map((typed) => readNumber(typed)))).toEqual(new Set(['9047']));
  });

  it('is always four plain digits or a refusal', () => {
    const typed = fc.string({
      unit: fc.constantFrom('0', '1', '７', '٣', ' ', ',', '-', '.', 'e', '\ud800'),
      maxLength: 7,
    });
    fc.assert(
      fc.property(typed, (text) => {
        const read = readDigits(text);
        return read instanceof Refusal || /^[0-9]{4}$/.test(read);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

it('allows 4,536 secrets, exactly those that are valid guesses', () => {
  const all = Array.from({ length: 10_000 }, (_, number) => `${number}`.padStart(4, '0'));
  expect(SECRETS).toHaveLength(4536);
  expect(all.filter((number) => readNumber(number) === number)).toEqual(SECRETS);
});
