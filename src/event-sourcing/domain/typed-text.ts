const DIGIT = /\p{Nd}/u;
const WIDE_OR_SMALL = /[\uff01-\uff5e\ufe62]/gu;

/** An id or a code in lower case, without the spaces, hyphens, quotes and full stops that people put in and around one. */
export function bareCode(typed: string): string {
  return narrowed(typed.normalize('NFKC'))
    .toLowerCase()
    .replace(/[\s\p{P}\p{Dash}\p{Cf}<>`]/gu, '');
}

/** The text in ASCII, as far as it differs from that by width or by the script of its digits. */
export function narrowed(text: string): string {
  return text
    .replace(WIDE_OR_SMALL, (character) => character.normalize('NFKC'))
    .replace(/\p{Nd}/gu, (digit) => `${digitValue(digit)}`);
}

/** The value of a decimal digit of any script. */
function digitValue(digit: string): number {
  // Unicode lays out every script's digits as a run from 0 to 9, and some runs are back to back.
  const codePoint = digit.codePointAt(0) ?? 0;
  let first = codePoint;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (codePoint - first) % 10;
}
