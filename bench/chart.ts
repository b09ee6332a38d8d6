import type { Figure } from './figure.js';
export function chartOf(f: readonly Figure[]): string {
  return JSON.stringify(f);
}
