import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulate } from 'cowbell/game';
import number from './number.js';

test('players guess in turn, and the first to be right scores', () => {
  const match = simulate({ ...number, deal: () => 42 }, { seats: 2 });
  match.move(1, 'guess', { number: 50 });
  assert.throws(() => match.move(1, 'guess', { number: 42 }), { code: 'NOT_YOUR_TURN' });
  match.move(2, 'guess', { number: 25 });
  match.move(1, 'guess', { number: 42 });
  assert.deepEqual(match.story.slice(3, 6), [
    'Player 1 guesses 50: too high.',
    'Player 2 guesses 25: too low.',
    'Player 1 guesses 42: right.',
  ]);
  assert.deepEqual(match.points, [9, 0]);
});
