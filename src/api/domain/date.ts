import { narrowed } from '../../event-sourcing/domain/typed-text.js';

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
