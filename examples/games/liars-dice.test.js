import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulate } from 'cowbell/game';
import liarsDice from './liars-dice.js';

test('a call shows the hands that the players saw, and a true bid costs the caller a die', () => {
  const match = simulate(liarsDice, { seats: 3 });
  const hands = [1, 2, 3].map((seat) => match.view(seat).dice);
  match.move(1, 'bid', { count: 1, face: hands[0][0] });
  const [called] = match.move(2, 'call');
  assert.deepEqual(called.data.hands, hands);
  assert.deepEqual(match.state.diceLeft, [3, 2, 3]);
  assert.deepEqual(match.toMove, [2]);
});

test('a bid must be higher, and in turn', () => {
  const match = simulate(liarsDice);
  match.move(1, 'bid', { count: 2, face: 4 });
  assert.throws(() => match.move(1, 'call'), { code: 'NOT_YOUR_TURN' });
  assert.throws(() => match.move(2, 'bid', { count: 2, face: 3 }), { code: 'ILLEGAL_MOVE' });
});

test('it ends when someone has no dice', () => {
  const match = simulate(liarsDice);
  while (!match.points) {
    // Seat 1 always bids the truth, and seat 2 always calls it.
    if (match.toMove[0] === 2) match.move(2, 'bid', { count: 1, face: 1 });
    const [face] = match.view(1).dice.toReversed();
    if (match.state.bid && face === 1) match.move(1, 'bid', { count: 2, face });
    else match.move(1, 'bid', { count: 1, face });
    match.move(2, 'call');
  }
  assert.deepEqual(match.points, [3, 0]);
});
