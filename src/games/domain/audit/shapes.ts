import * as v from 'valibot';
import { DIGITS, type Hint } from '../hint.js';
import type { Terms } from '../terms.js';
import type { Opening } from '../vault.js';

// The parts that the events of every kind of game are made of. Each message says what was expected.

export type Shape<T> = v.GenericSchema<unknown, T>;
type Fields<T> = { readonly [Key in keyof T]: Shape<T[Key]> };

const LARGEST = 2 ** 31 - 1;

export const text: Shape<string> = v.string('text');
export const flag: Shape<boolean> = v.boolean('true or false');
export const whole: Shape<number> = satisfying('a whole number', Number.isSafeInteger);

export const hint: Shape<Hint> = fields({ correct: between(0, DIGITS), misplaced: between(0, DIGITS) });
export const commitment: Shape<string> = hex(64);
export const opening: Fields<Opening> = { secret: text, salt: text };

/** `rulesVersion` is that of the kind's new games. */
export function terms(rulesVersion: number): Fields<Terms> {
  const known = `${rulesVersion}, the ${rulesVersion === 1 ? 'only one' : 'latest'} that this release knows`;
  return {
    rulesVersion: satisfying(known, (value) => v.is(between(1, rulesVersion), value)),
    listed: flag,
    ranked: flag,
    secretSource: oneOf('RANDOM', 'SEEDED', 'PRESET'),
    idleSeconds: between(1, LARGEST),
  };
}

export function fields<T>(entries: Fields<T>): Shape<T> {
  return v.object(entries, 'an object') as Shape<unknown> as Shape<T>;
}

export function listOf<T>(item: Shape<T>): Shape<readonly T[]> {
  return v.array(item, 'a list');
}

export function oneOf<const Choice extends string>(...choices: Choice[]): Shape<Choice> {
  return v.picklist(choices, `one of ${choices.join(', ')}`);
}

export function hex(digits: number): Shape<string> {
  const form = new RegExp(`^[0-9a-f]{${digits}}$`);
  return satisfying(
    `${digits} lower-case hex digits`,
    (value) => typeof value === 'string' && form.test(value),
  );
}

export function between(least: number, most: number): Shape<number> {
  return satisfying(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  );
}

function satisfying<T>(expected: string, test: (value: unknown) => boolean): Shape<T> {
  return v.custom<T>(test, expected);
}

/** The value without any field that its shape lacks, or else the first place where it does not fit. */
export function fit<T>(
  shape: Shape<T>,
  value: unknown,
): { readonly value: T } | { readonly path: string; readonly expected: string; readonly found: unknown } {
  const result = v.safeParse(shape, value, { abortEarly: true });
  if (result.success) return { value: result.output };
  const [issue] = result.issues;
  const missing = issue.path?.at(-1)?.origin === 'key';
  return {
    path: v.getDotPath(issue) ?? '',
    expected: missing ? 'present' : issue.message,
    found: issue.input,
  };
}
