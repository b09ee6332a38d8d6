import { addDays, monthOf } from '../../../src/daily/domain/calendar.js';

// A date has no time zone, so it is written as the one that its midnight in UTC falls on.
const DAY = new Intl.DateTimeFormat('en-GB', {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});
const FULL_DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export function dailyDateOf(game: {
  readonly gameId: string;
  readonly dailyDate?: string | null;
}): string | undefined {
  return game.dailyDate ?? undefined;
}

export function isMonth(period: string): boolean {
  return period === monthOf(period);
}

/** As in "Tuesday 29 December". */
export function dayInWords(date: string): string {
  return DAY.format(new Date(date));
}

/** As in "29 December 2026" or "December 2026". */
export function periodInWords(period: string): string {
  return (isMonth(period) ? MONTH : FULL_DAY).format(new Date(period));
}

/** The date or month before or after. */
export function neighbourOf(period: string, step: -1 | 1): string {
  return isMonth(period) ? monthOf(addDays(`${period}-15`, 30 * step)) : addDays(period, step);
}

/** The address of a daily's table. */
export function tablePath(period: string, game: string | undefined): string {
  return `/daily/${period}${game ? `?game=${encodeURIComponent(game)}` : ''}`;
}
