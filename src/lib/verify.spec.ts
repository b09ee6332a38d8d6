import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { candidates, hintFor, readGuess, Refusal, Unreadable, verify } from './verify.js';

const transcript = JSON.parse(readFileSync('test/transcripts/pairs.json', 'utf8'));

it('verifies a parsed transcript, or the reply that holds one', () => {
  for (const json of [transcript, { data: { transcript } }])
    expect(verify(json)).toMatchObject({ valid: true, complete: true, eventCount: 6 });
});

it('throws on what is no transcript, and on keys that would turn the check off', () => {
  for (const json of [null, undefined, 'text', { events: [] }])
    expect(() => verify(json)).toThrow(Unreadable);
  for (const keys of [null, [], {}, 'https://example.org'])
    expect(() => verify(transcript, { keys } as never)).toThrow('must be a JWKS');
});

it('reads a guess by the rules that it is given', () => {
  expect(readGuess(' １ ２-3,4 ')).toBe('1234');
  for (const typed of ['0123', '1123']) expect(readGuess(typed)).toBeInstanceOf(Refusal);
  expect(readGuess('0123', { allowLeadingZero: true })).toBe('0123');
  expect(readGuess('1123', { allowRepeatsInGuess: true })).toBe('1123');
});

it('gives the numbers that still fit, and passes over a guess with no hint', () => {
  expect([candidates([]).length, candidates([], { allowLeadingZero: true }).length]).toEqual([4536, 5040]);
  const guesses = ['1234', '1354', '5341'].map((guess) => ({ guess, hint: hintFor('5314', guess) }));
  expect(candidates([...guesses, { guess: '9876', hint: null }])).toEqual(['1345', '5314']);
});
