// The build that runs in Node and in a page alike.
import { stringify } from 'csv-stringify/browser/esm/sync';
import { printable } from '../games/domain/printable.js';

/** `iso` is a date or a time, which is meant to be read as one. */
export type Cell = string | number | null | { readonly iso: string };

// A game's id is longer, and may happen to have no letter but a or e.
const LONGEST_VALUE = 30;
// What pandas reads as a missing value, even in quotes.
const MISSING = /^(NA|N\/A|n\/a|<NA>|NULL|null|NaN|nan|None)$/;
const FORMULA = /^[=+\-@']/;
// What can stand among the digits of something that a spreadsheet takes for a number, a date or a time.
const IN_A_VALUE = /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m?|e|\P{L}/giu;

/** With the byte order mark by which Excel knows UTF-8. */
export function csv(rows: readonly (readonly Cell[])[], separator: string): string {
  return `\uFEFF${csvLines(rows, separator)}`;
}

/** Rows that follow others. */
export function csvLines(rows: readonly (readonly Cell[])[], separator: string): string {
  return stringify([...rows], {
    cast: { string: (text) => asText(printable(text), separator), object: ({ iso }) => String(iso) },
    delimiter: separator,
    record_delimiter: 'windows',
    quoted_match: /[,;]/,
  });
}

/** Puts an apostrophe before a text that a spreadsheet would run or convert, or that starts with one. */
function asText(name: string, separator: string): string {
  // A spreadsheet that expects the other separator starts a cell at each one, even within quotes.
  const text = name.replace(separator === ',' ? /;(?=[ "]*[=+\-@])/g : /,(?=[ "]*[=+\-@])/g, "$&'");
  const plain = text.normalize('NFKC').trim();
  const isValue =
    MISSING.test(plain) ||
    /^(true|false|#.*)$/i.test(plain) ||
    (/\p{Nd}/u.test(plain) && plain.length <= LONGEST_VALUE && plain.replace(IN_A_VALUE, '') === '');
  return FORMULA.test(plain) || isValue ? `'${text}` : text;
}
