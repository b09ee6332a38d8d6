import { readDate } from '../../api/domain/date.js';
import { refuse, type Refusal } from '../../refusal.js';

// A date is text, as 2026-01-31, and a month as 2026-01. Neither has a time zone, so no change of clocks touches them.

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** The first and last of the dates that are today somewhere, from UTC−12 to UTC+14. */
export function openDates(now: number): { readonly first: string; readonly last: string } {
  return { first: dateAt(now - 12 * HOUR_MS), last: dateAt(now + 14 * HOUR_MS) };
}

export function refuseClosed(date: string, now: number): Refusal | null {
  const { first, last } = openDates(now);
  if (date >= first && date <= last) return null;
  return refuse(
    'INVALID_ARGUMENT',
    `${date} is not today anywhere: the daily can be played for ${first} to ${last}. Check the date on your device.`,
  );
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MS);
}

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

/** A date or a month, as it was typed. */
export function readPeriod(typed: string): string | Refusal {
  const firstOfMonth = readDate(`${typed.trim()}-01`);
  return (
    readDate(typed) ??
    (firstOfMonth && monthOf(firstOfMonth)) ??
    refuse('INVALID_ARGUMENT', 'period must be a real date, as 2026-01-31, or a month, as 2026-01.')
  );
}

export function datesIn(period: string): string[] {
  const first = `${monthOf(period)}-01`;
  return Array.from({ length: 31 }, (_, days) => addDays(first, days)).filter((date) =>
    date.startsWith(period),
  );
}

function dateAt(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}
