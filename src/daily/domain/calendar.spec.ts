import { expect, it } from '@jest/globals';
import { addDays, datesIn, openDates, readPeriod, refuseClosed } from './calendar.js';

it.each([
  ['2026-06-15T09:59:59.999Z', '2026-06-14', '2026-06-15'],
  ['2026-06-15T10:00:00.000Z', '2026-06-14', '2026-06-16'],
  ['2026-06-15T11:59:59.999Z', '2026-06-14', '2026-06-16'],
  ['2026-06-15T12:00:00.000Z', '2026-06-15', '2026-06-16'],
  ['2026-12-31T10:30:00.000Z', '2026-12-30', '2027-01-01'],
  ['2028-03-01T00:00:00.000Z', '2028-02-29', '2028-03-01'],
])('at %s, opens the dates from %s to %s, and no other', (instant, first, last) => {
  const now = Date.parse(instant);
  expect(openDates(now)).toEqual({ first, last });
  const codes = [addDays(first, -1), first, last, addDays(last, 1)].map(
    (date) => refuseClosed(date, now)?.code,
  );
  expect(codes).toEqual(['INVALID_ARGUMENT', undefined, undefined, 'INVALID_ARGUMENT']);
});

it('opens the date of every time zone, through the days on which clocks change', () => {
  const zones = [
    'Etc/GMT+12',
    'America/New_York',
    'Europe/Berlin',
    'Australia/Lord_Howe',
    'Pacific/Kiritimati',
  ];
  for (const timeZone of zones) {
    const local = new Intl.DateTimeFormat('sv', { timeZone });
    for (const day of ['2026-03-08', '2026-03-29', '2026-10-04', '2026-10-25', '2026-11-01'])
      for (let hour = -24; hour < 48; hour++) {
        const now = Date.parse(day) + hour * 3_600_000;
        expect(refuseClosed(local.format(now), now)).toBeNull();
      }
  }
});

it('reads a period as it is typed, and refuses what is no real date or month', () => {
  const typed = ['2026-01-31', ' 2026-1-5\n', '2026-02', '2026-2 ', '２０２６-０２', '2028-02-29'];
  expect(typed.map(readPeriod)).toEqual([
    '2026-01-31',
    '2026-01-05',
    '2026-02',
    '2026-02',
    '2026-02',
    '2028-02-29',
  ]);
  for (const period of [
    '',
    '2026',
    '2026-13',
    '2026-00',
    '2026-02-29',
    '2026-04-31',
    '26-01',
    '2026-01-%',
    'today',
  ])
    expect([period, readPeriod(period)]).toMatchObject([period, { code: 'INVALID_ARGUMENT' }]);
});

it('lists the dates of a period', () => {
  expect(['2026-02', '2028-02', '2026-10', '2026-12'].map((month) => datesIn(month).length)).toEqual([
    28, 29, 31, 31,
  ]);
  expect(datesIn('2026-12-31')).toEqual(['2026-12-31']);
});
