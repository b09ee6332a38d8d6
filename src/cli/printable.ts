import { RefusalError } from '../lib/client/errors.js';

// Control characters, what reorders text, line and paragraph separators, and lone surrogates.
const UNSAFE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** One line that can only be text on a terminal, whatever file or server it came from. */
export function printable(line: string): string {
  return line.replace(UNSAFE, escaped);
}

export function print(...lines: readonly string[]): void {
  for (const line of lines) console.log(printable(line));
}

export function inWords(error: unknown): string {
  if (error instanceof RefusalError) return `The server says: ${error.message}`;
  return error instanceof Error ? error.message : String(error);
}

/** JSON in ASCII alone, which no terminal can misread, and no shell or editor can save wrongly. */
export function asciiJson(value: unknown, indent = 2): string {
  return `${JSON.stringify(value, null, indent).replace(/[^\n -~]/g, escaped)}\n`;
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
