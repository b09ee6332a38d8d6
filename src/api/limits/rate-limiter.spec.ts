import { expect, it } from '@jest/globals';
import { Logger } from '@nestjs/common';
import { outcome } from '../../../test/kit/client.js';
import { RateLimiter } from './rate-limiter.js';

Logger.overrideLogger(false);

/** At 20 commands a minute, and so 10 new games. */
function newLimiter() {
  const limiter = new RateLimiter(20);
  return (rate, count, address = 'a') =>
    outcome(
      limiter.charge(
        address,
        Array(count).fill({ name: 'field', rate }),
        ['COMMANDS', 'NEW_GAMES'].includes(rate),
      ),
    );
}

it('counts a new game as a command too, and each address apart', async () => {
  const charge = newLimiter();
  expect([await charge('NEW_GAMES', 2), await charge('COMMANDS', 18)]).toEqual(['accepted', 'accepted']);
  expect([await charge('COMMANDS', 1), await charge('COMMANDS', 1, 'b')]).toEqual([
    'RATE_LIMITED',
    'accepted',
  ]);
  expect([await charge('AUDITS', 2), await charge(undefined, 100)]).toEqual(['accepted', 'accepted']);
});

it('counts nothing of an operation that it refuses', async () => {
  const charge = newLimiter();
  await charge('COMMANDS', 19);
  expect([await charge('NEW_GAMES', 2), await charge('NEW_GAMES', 1)]).toEqual(['RATE_LIMITED', 'accepted']);
});

it('does not ask for a wait that would not help', async () => {
  expect(await newLimiter()('NEW_GAMES', 11)).toBe('LIMIT_EXCEEDED');
});
