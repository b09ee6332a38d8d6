import type { Refusal } from '../../refusal.js';
import { exceeded, PER_REQUEST } from './limits.js';

const { listItems, stringLength, variableValues } = PER_REQUEST;

export function refuseLongList(length: number): Refusal | null {
  return length > listItems ? exceeded('A list or an object', listItems, 'items', 'Send fewer.') : null;
}

export function refuseLongString({ length }: string): Refusal | null {
  return length > stringLength ? exceeded('A string', stringLength, 'characters', 'Shorten it.') : null;
}

/** Looks at variables as they were sent, since coercing them takes far longer. */
export function refuseLongVariables(variables: unknown): Refusal | null {
  // A queue, as JSON can be nested deeper than the stack.
  const values = [variables];
  for (const value of values) {
    const inner: unknown[] = typeof value === 'object' && value !== null ? Object.values(value) : [];
    const refusal = typeof value === 'string' ? refuseLongString(value) : refuseLongList(inner.length);
    if (refusal) return refusal;
    if (values.push(...inner) - 1 > variableValues)
      return exceeded("A request's variables", variableValues, 'values in all', 'Send fewer.');
  }
  return null;
}
