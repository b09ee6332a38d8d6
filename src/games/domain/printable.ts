// Control characters, what reorders text, line and paragraph separators, and lone surrogates.
const UNSAFE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** One line that can only be text on a terminal or in a cell, whatever file or server it came from. */
export function printable(line: string): string {
  return line.replace(UNSAFE, escaped);
}

export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
