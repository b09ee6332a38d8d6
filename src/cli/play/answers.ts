import { narrowed } from '../../event-sourcing/domain/typed-text.js';
import { COMMAS } from '../../games/domain/numbers.js';
import { SIDE, type Place } from '../../pairs/domain/board.js';
import { refuse, type Refusal } from '../../refusal.js';

// How answers to the terminal's own questions are read. Guesses, hints and names are read by the rules.

const PLACE = new RegExp(`^[([]? ?(-?\\d{1,9})[ ${COMMAS}]+(-?\\d{1,9}) ?[)\\]]?$`, 'u');

/** The answer whatever its case, width, spacing or script of digits. */
export function plain(typed: string): string {
  return narrowed(typed).replace(/\s+/gu, ' ').trim().toLowerCase();
}

/** A whole number from 1 to `most`, also as a list shows it, with a full stop. Null if it is not one. */
export function countIn(typed: string, most: number): number | null {
  const count = Number(/^(\d+)\.?$/.exec(plain(typed))?.[1]);
  return count >= 1 && count <= most ? count : null;
}

export function readYes(typed: string): boolean | Refusal {
  const answer = plain(typed);
  if (['y', 'yes'].includes(answer)) return true;
  return ['n', 'no'].includes(answer) ? false : invalidAnswer('Type y for yes, or n for no.');
}

/** Whether it is on the board is for the server to say. */
export function readPlace(typed: string): Place | Refusal {
  const [, row, column] = PLACE.exec(plain(typed)) ?? [];
  if (row !== undefined) return { row: Number(row), column: Number(column) };
  return invalidAnswer(`Type a row and a column, each from 0 to ${SIDE - 1}, as in 2 3 or 2,3.`);
}

export function invalidAnswer(why: string): Refusal {
  return refuse('INVALID_ARGUMENT', why);
}
