import { isObject, quote } from '../../games/domain/audit/finding.js';
import { isWithin } from './check-definition.js';
import type { GameEvent } from './definition.js';
import { MATCH_EVENTS } from './events.js';
import { canonicalJson, parseFrozen } from './json.js';
import { MOST_POINTS } from './limits.js';

// Checks what an author's functions return. Each message says what to return in its place.

const RESERVED = [...MATCH_EVENTS, 'StreamErased'];

export function readEvents(result: unknown, alternative = ''): GameEvent[] {
  if (!Array.isArray(result))
    throw new Error(`It must return a list of { type, data }${alternative}, but returned ${quote(result)}.`);
  return result.map((event: unknown) => {
    const { type, data, ...stray } = isObject(event) ? event : ({} as Record<string, unknown>);
    if (typeof type !== 'string' || !/^[^\p{C}]{1,64}$/u.test(type))
      throw new Error(`An event is { type, data }, whose type is a short name, but one is ${quote(event)}.`);
    if (RESERVED.includes(type)) throw new Error(`Cowbell has an event named ${type}. Choose another name.`);
    if (!isObject(data) || Array.isArray(data))
      throw new Error(`The data of ${type} must be an object, even if it is {}, but it is ${quote(data)}.`);
    const [extra] = Object.keys(stray);
    if (extra !== undefined) throw new Error(`${type} has ${extra} beside its data. Put it in the data.`);
    return asLogged({ type, data });
  });
}

/** A frozen copy, as it comes back from the log. */
export function asLogged({ type, data }: GameEvent): GameEvent {
  const name = `${type}.data`;
  return Object.freeze({ type, data: parseFrozen(canonicalJson(data, name), name) as object });
}

export function readPoints(result: unknown, seats: number, alternative = ''): number[] {
  const points: unknown[] = Array.isArray(result) ? [...(result as unknown[])] : [];
  if (points.length === seats && points.every((each) => isWithin(each, 0, MOST_POINTS))) return points;
  throw new Error(
    `It must return ${alternative}a list of ${seats} whole numbers from 0 to ${MOST_POINTS}, one for each seat, but returned ${quote(result)}.`,
  );
}

export function readSeats(result: unknown, seats: number): number[] {
  const listed: unknown[] = Array.isArray(result) ? [...(result as unknown[])] : [null];
  if (listed.every((each) => isWithin(each, 1, seats))) return listed;
  throw new Error(`It must return a list of seats from 1 to ${seats}, but returned ${quote(result)}.`);
}
