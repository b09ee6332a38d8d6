import { narrowed } from '../../event-sourcing/domain/typed-text.js';

const ISO_8601 = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;

/** A calendar date as it was typed, written as 2026-01-31; null if there is no such date. */
export function readDate(typed: string): string | null {
  const parts = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(
    narrowed(typed.normalize('NFKC'))
      .replace(/\p{Dash}/gu, '-')
      .trim(),
  );
  const date = parts
    ?.slice(1)
    .map((part) => part.padStart(2, '0'))
    .join('-');
  // JavaScript reads 30 February as a day in March.
  return date !== undefined && (new Date(date).toJSON() as string | null)?.startsWith(date) ? date : null;
}

/** A time in ISO 8601, in UTC unless it says otherwise, or the start of a date. Null if there is no such time. */
export function readDateTime(typed: string): Date | null {
  const [, day = '', time = '00:00', zone = 'Z'] = ISO_8601.exec(readDate(typed) ?? typed.trim()) ?? [];
  const instant = new Date(`${day}T${time}${zone.toUpperCase()}`);
  return Number.isNaN(instant.getTime()) || readDate(day) === null ? null : instant;
}
