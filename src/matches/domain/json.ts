import canonicalize from 'canonicalize';
import { DEEPEST_JSON } from './limits.js';

// Postgres cannot store these, and RFC 8785 cannot hash the second.
const UNSTORABLE = /[\0\p{Cs}]/u;

/** A state shares most of its parts with the one before, and those need no second look. */
const checked = new WeakSet();

export class NotJson extends Error {}

/** Freezes a value in place, or throws `NotJson`. A property that is undefined counts as absent. */
export function frozenJson<Value>(value: Value, name: string): Value {
  const fault = faultIn(value, 0);
  if (fault) throw new NotJson(`${name}${fault}.`);
  return value;
}

/** The one way to write a value: with its keys sorted, whatever order the database or a file gave them in. */
export function canonicalJson(value: unknown, name: string): string {
  return canonicalize(frozenJson(value, name)) ?? '';
}

/** What the rules get for a value of the log. It is the same in play, after a restart and in an audit. */
export function parseFrozen(json: string, name: string): unknown {
  return frozenJson(JSON.parse(json) as unknown, name);
}

/** The path to what is wrong, and what that is. */
function faultIn(value: unknown, depth: number): string | null {
  if (typeof value === 'string') return UNSTORABLE.test(value) ? ' has U+0000 or half of a character' : null;
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return null;
  if (typeof value === 'object' && checked.has(value)) return null;
  if (typeof value !== 'object' || !isPlain(value)) return ` is ${kindOf(value)}, which is not JSON`;
  if (depth === DEEPEST_JSON) return ` is nested more than ${DEEPEST_JSON} deep, or holds itself`;

  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const fault = faultIn(value[index], depth + 1);
      if (fault) return `[${index}]${fault}`;
    }
  } else {
    for (const [key, item] of Object.entries(value)) {
      if (UNSTORABLE.test(key)) return ' has a key with U+0000 or half of a character';
      const fault = item === undefined ? null : faultIn(item, depth + 1);
      if (fault) return `.${key}${fault}`;
    }
  }
  checked.add(Object.freeze(value));
  return null;
}

// Not by `Object.prototype`, of which a test runner's sandbox has its own.
export function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

function kindOf(value: unknown): string {
  if (value === undefined || typeof value === 'number') return String(value);
  return `a ${typeof value === 'object' ? String(value?.constructor.name) : typeof value}`;
}
