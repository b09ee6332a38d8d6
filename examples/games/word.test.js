import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulate } from 'cowbell/game';
import word from './word.js';

test('the second try scores 5, however it is typed', () => {
  const match = simulate(word);
  match.move(1, 'guess', { word: 'zzzzz' });
  match.move(1, 'guess', { word: ` ${match.secret.toUpperCase()} ` });
  assert.deepEqual(match.points, [5]);
});

test('a letter is marked only as often as the word has it', () => {
  const match = simulate({ ...word, deal: () => 'apple' });
  const [guessed] = match.move(1, 'guess', { word: 'puppy' });
  assert.deepEqual(guessed.data.marks, ['elsewhere', 'absent', 'right', 'absent', 'absent']);
});

test('six misses score nothing, and a word cannot be tried twice', () => {
  const match = simulate(word);
  match.move(1, 'guess', { word: 'zzzzz' });
  assert.throws(() => match.move(1, 'guess', { word: 'ZZZZZ' }), { code: 'ILLEGAL_MOVE' });
  for (const letter of 'abcde') match.move(1, 'guess', { word: letter.repeat(5) });
  assert.deepEqual(match.points, [0]);
});
