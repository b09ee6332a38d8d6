import { narrowed } from '../../event-sourcing/domain/typed-text.js';
import { Refusal, refuse } from '../../refusal.js';
import { DIGITS } from './hint.js';

/** Plain, Arabic and ideographic, in every width, for use in a pattern's character class. */
export const COMMAS = ',\u060c\u066c\u3001\ufe50\ufe51\uff0c\uff64';

// Between digits: white space, commas, and hyphens of any width.
const FOUR_DIGITS = new RegExp(`^\\p{Nd}(?:[\\s${COMMAS}\\-\\u2010-\\u2013\\uff0d]*\\p{Nd}){3}$`, 'u');

const WITH_LEADING_ZERO = anyFourDigits().filter((number) => new Set(number).size === DIGITS);

/** Every number that can be a secret under the usual rules. */
export const SECRETS: readonly string[] = WITH_LEADING_ZERO.filter((number) => !number.startsWith('0'));

/** Every number that can be a secret, ascending. Seeded secrets are places in these lists. */
export function allowedNumbers(allowLeadingZero: boolean): readonly string[] {
  return allowLeadingZero ? WITH_LEADING_ZERO : SECRETS;
}

/** 0000 to 9999. */
export function anyFourDigits(): string[] {
  return Array.from({ length: 10 ** DIGITS }, (_, index) => `${index}`.padStart(DIGITS, '0'));
}

/** Reads any four digits, as people type them. */
export function readDigits(typed: string): string | Refusal {
  const text = typed.trim();
  if (!FOUR_DIGITS.test(text)) return refuse('INVALID_GUESS', 'Type exactly four digits, such as 1234.');
  return narrowed(text).replace(/\D/g, '');
}

/** Reads four digits that could be a secret. */
export function readNumber(typed: string, allowLeadingZero = false): string | Refusal {
  const digits = readDigits(typed);
  if (digits instanceof Refusal) return digits;
  if (new Set(digits).size < DIGITS) {
    return refuse('INVALID_GUESS', 'No digit may be repeated: type four different digits, such as 1234.');
  }
  if (digits.startsWith('0') && !allowLeadingZero) {
    return refuse('INVALID_GUESS', 'The first digit cannot be 0: start with 1 to 9, as in 1023.');
  }
  return digits;
}

/** A guess as the server reads it, from what a person typed; or why it is refused. It takes a game's `rules`. */
export function readGuess(
  typed: string,
  rules: { readonly allowRepeatsInGuess?: boolean; readonly allowLeadingZero?: boolean } = {},
): string | Refusal {
  return rules.allowRepeatsInGuess ? readDigits(typed) : readNumber(typed, rules.allowLeadingZero);
}
