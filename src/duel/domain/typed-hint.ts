import { narrowed } from '../../event-sourcing/domain/typed-text.js';
import { asPlusMinus, DIGITS, wrongIn, type Hint } from '../../games/domain/hint.js';
import { COMMAS } from '../../games/domain/numbers.js';
import { refuse, type Refusal } from '../../refusal.js';

// Several times what the longest hint needs, once its runs of spaces are gone.
const MOST_UNITS = 64;

const GAPS = new RegExp(`[\\s${COMMAS}]+`, 'gu');
// A Japanese keyboard's hyphen key gives a long-vowel mark.
const DASHES = /[\p{Dash}\u30fc\uff70]/gu;

type Counts = Partial<Record<string, number>>;

/** A hint, from any of the ways in which people write one. */
export function readHint(typed: string): Hint | Refusal {
  const spaced = typed.trim().replace(GAPS, ' ');
  const written = spaced.length <= MOST_UNITS ? parse(plain(spaced)) : null;
  if (!written) {
    return refuse(
      'INVALID_HINT',
      'Say how many digits are correct and how many are misplaced, as +1 -2, 1C2P, 1A2B or 1 2. For none, type 0.',
    );
  }

  const { wrong, ...hint } = written;
  const impossible = (why: string): Refusal => refuse('INVALID_HINT', `${why} Count again.`);
  if (wrong !== undefined && wrong !== wrongIn(hint)) {
    return impossible(`C, W and P must add up to ${DIGITS}, not ${hint.correct + wrong + hint.misplaced}.`);
  }
  if (wrongIn(hint) < 0) return impossible(`${asPlusMinus(hint)} counts more than ${DIGITS} digits.`);
  if (hint.correct === DIGITS - 1 && hint.misplaced === 1) {
    return impossible('With three digits in place, the fourth cannot be misplaced.');
  }
  return hint;
}

/** The text in ASCII capitals, as far as it differs from that by script, width, case or kind of dash. */
function plain(text: string): string {
  return narrowed(text).replace(DASHES, '-').toUpperCase();
}

function parse(text: string): (Hint & { wrong?: number }) | null {
  if (text === '0') return { correct: 0, misplaced: 0 };
  if (/^\d \d$/.test(text)) return { correct: Number(text[0]), misplaced: Number(text[2]) };
  if (/^[+-](?: ?[+-])*$/.test(text)) {
    return { correct: text.split('+').length - 1, misplaced: text.split('-').length - 1 };
  }
  const signed = parts(text, '(?<name>[+-]) ?(?<count>\\d)');
  if (signed) return { correct: signed['+'] ?? 0, misplaced: signed['-'] ?? 0 };
  // The two sets of letters do not mix: 1B2C, meant as bulls and cows, would be read backwards.
  const cwp = parts(text, '(?<count>\\d) ?(?<name>[CWP])');
  if (cwp) return { correct: cwp.C ?? 0, misplaced: cwp.P ?? 0, wrong: cwp.W };
  const ab = parts(text, '(?<count>\\d) ?(?<name>[AB])');
  return ab && { correct: ab.A ?? 0, misplaced: ab.B ?? 0 };
}

/** Each part's count by its name, if the text is nothing but such parts, and none comes twice. */
function parts(text: string, part: string): Counts | null {
  const found = Array.from(text.matchAll(new RegExp(`${part}(?: (?=.))?`, 'gy')));
  const counts: Counts = Object.fromEntries(
    found.map(({ groups = {} }) => [groups.name ?? '', Number(groups.count)]),
  );
  const whole = found.length > 0 && found.map(([read]) => read).join('') === text;
  return whole && Object.keys(counts).length === found.length ? counts : null;
}
