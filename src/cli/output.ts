import { escaped, printable } from '../games/domain/printable.js';
import { RefusalError } from '../lib/client/errors.js';

export function print(...lines: readonly string[]): void {
  for (const line of lines) console.log(printable(line));
}

export function describeError(error: unknown): string {
  if (error instanceof RefusalError) return `The server says: ${error.message}`;
  return error instanceof Error ? error.message : String(error);
}

/** JSON in ASCII alone, which no terminal can misread, and no shell or editor can save wrongly. */
export function asciiJson(value: unknown, indent = 2): string {
  return `${JSON.stringify(value, null, indent).replace(/[^\n -~]/g, escaped)}\n`;
}
