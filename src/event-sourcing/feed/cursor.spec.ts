import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { cursorOf, positionOf, readFeedCursor, START } from './cursor.js';

const CURSOR = cursorOf({ position: 832, checksum: '9f86d081884c7d65' });

it('keeps the form that readers have stored', () => {
  expect([START, CURSOR]).toEqual(['MCAwMDAwMDAwMDAwMDAwMDAw', 'ODMyIDlmODZkMDgxODg0YzdkNjU']);
});

it('gives its position back', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 10 ** 15 - 1 }),
      fc.stringMatching(/^[0-9a-f]{16}$/),
      (position, checksum) => {
        expect(positionOf(cursorOf({ position, checksum }))).toBe(position);
      },
    ),
    { seed: 1 },
  );
});

it('is read as a file has it, and as the start if there is none', () => {
  expect([`\ufeff${CURSOR}\r\n`, null, undefined].map(readFeedCursor)).toEqual([CURSOR, START, START]);
});

it('is refused if it is cut short anywhere, or added to', () => {
  const spoilt = Array.from(CURSOR, (_, length) => CURSOR.slice(0, length));
  for (const cursor of [...spoilt, `${CURSOR}A`, `${CURSOR}=`, `!${CURSOR}`, '832'])
    expect(() => readFeedCursor(cursor)).toThrow('must be a cursor');
});
