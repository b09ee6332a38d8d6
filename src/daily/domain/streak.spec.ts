import { expect, it } from '@jest/globals';
import { openDates } from './calendar.js';
import { streakOf } from './streak.js';

/** Dates with a minus before them were failed. */
const streak = (dates, at) =>
  streakOf(
    dates
      .split(' ')
      .filter(Boolean)
      .map((each) => ({ date: each.replace(/^-/, ''), solved: !each.startsWith('-') })),
    at.includes('T') ? openDates(Date.parse(at)).first : at,
  );

it.each([
  ['no daily', '', '2026-01-01T15:00Z', 0, 0],
  ['a month’s end', '2026-01-30 2026-01-31 2026-02-01', '2026-02-01T15:00Z', 3, 3],
  ['a year’s end, in any order', '2027-01-01 2026-12-30 2026-12-31', '2027-01-01T15:00Z', 3, 3],
  ['a leap day that was missed', '2028-02-27 2028-02-28 2028-03-01', '2028-03-01T15:00Z', 1, 2],
  ['the end of February', '2026-02-28 2026-03-01', '2026-03-01T15:00Z', 2, 2],
  [
    'the days on which clocks change',
    '2026-03-28 2026-03-29 2026-03-30 2026-10-25 2026-10-26',
    '2026-10-26T15:00Z',
    2,
    3,
  ],
  ['a failure in between', '2026-05-01 2026-05-02 -2026-05-03 2026-05-04', '2026-05-04T15:00Z', 1, 2],
  ['the next date failed', '2026-05-01 -2026-05-02', '2026-05-02T15:00Z', 0, 1],
  ['a later date failed, with the next still open', '2026-05-01 -2026-05-03', '2026-05-02T15:00Z', 1, 1],
  ['the next date still today at UTC−12', '2026-05-01', '2026-05-03T11:59:59.999Z', 1, 1],
  ['the next date today for the player', '2026-05-01', '2026-05-02', 1, 1],
  ['the next date past for the player', '2026-05-01', '2026-05-03', 0, 1],
  ['the next date past everywhere', '2026-05-01', '2026-05-03T12:00Z', 0, 1],
])('counts %s', (_case, dates, at, current, longest) => {
  expect(streak(dates, at)).toEqual({ current, longest });
});
