import { DIGITS } from './hint.js';
import { refuse, Refusal } from './refusal.js';

// Between digits: white space, commas (plain, Arabic, ideographic, full-width) and hyphens of any width.
const FOUR_DIGITS = /^\p{Nd}(?:[\s,\u060c\u066c\u3001\uff0c\-\u2010-\u2013\uff0d]*\p{Nd}){3}$/u;
const DIGIT = /\p{Nd}/u;

/** Every number that can be a secret, ascending. Seeded secrets are places in this list. */
export const SECRETS: readonly string[] = Array.from(
  { length: 9000 },
  (_, index) => `${1000 + index}`,
).filter((number) => new Set(number).size === DIGITS);

/** Reads any four digits, as people type them. */
export function readDigits(typed: string): string | Refusal {
  const text = typed.trim();
  if (!FOUR_DIGITS.test(text)) return refuse('INVALID_GUESS', 'Type exactly four digits, such as 1234.');
  return Array.from(text)
    .filter((character) => DIGIT.test(character))
    .map(digitValue)
    .join('');
}

/** Reads four digits that could be a secret. */
export function readNumber(typed: string): string | Refusal {
  const digits = readDigits(typed);
  if (digits instanceof Refusal) return digits;
  if (new Set(digits).size < DIGITS) {
    return refuse('INVALID_GUESS', 'No digit may be repeated: type four different digits, such as 1234.');
  }
  if (digits.startsWith('0')) {
    return refuse('INVALID_GUESS', 'The first digit cannot be 0: start with 1 to 9, as in 1023.');
  }
  return digits;
}

// Unicode lays out every script's digits as a run from 0 to 9, and some runs are back to back.
function digitValue(digit: string): number {
  const codePoint = digit.codePointAt(0) ?? 0;
  let first = codePoint;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (codePoint - first) % 10;
}
