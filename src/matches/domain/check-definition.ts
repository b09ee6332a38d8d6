import { isObject, quote } from '../../games/domain/audit/finding.js';
import type { GameDefinition, StandardSchema } from './definition.js';
import { MOST_SEATS } from './limits.js';

/** What a member must be, if it is not. */
type Check = (value: unknown, definition: Record<string, unknown>) => string | false;

export const GAME_NAME: RegExp = /^[a-z][a-z0-9-]{0,31}$/;

const text: Check = (value) => typeof value !== 'string' && 'must be text';
const optional =
  (check: Check): Check =>
  (value, definition) =>
    value !== undefined && check(value, definition);
const pure =
  (signature: string): Check =>
  (value) =>
    typeof value !== 'function'
      ? `must be a function, ${signature}`
      : value.constructor.name === 'AsyncFunction' &&
        'cannot be async, since an audit must get the same result';

const MEMBERS: Record<keyof GameDefinition, Check> = {
  name: (value) =>
    (typeof value !== 'string' || !GAME_NAME.test(value)) &&
    'must be up to 32 lower-case letters, digits and hyphens, starting with a letter',
  version: (value) => !isWithin(value, 1, 2 ** 31 - 1) && 'must be a whole number from 1',
  title: optional(text),
  description: optional(text),
  seats: (value) =>
    !(isObject(value) && isWithin(value.min, 1, MOST_SEATS) && isWithin(value.max, value.min, MOST_SEATS)) &&
    `must be { min, max }, with 1 ≤ min ≤ max ≤ ${MOST_SEATS}`,
  moves: (value) =>
    (!isObject(value) || Array.isArray(value) || Object.keys(value).length === 0) &&
    'must give a schema for each move, as in { pass: z.object({}) }',
  hiddenMoves: optional(
    (value, { moves }) =>
      !(
        Array.isArray(value) && value.every((name) => Object.keys(moves as object).includes(name as string))
      ) && `must be a list of names from moves (${Object.keys(moves as object).join(', ')})`,
  ),
  deal: optional(pure('({ seats, random }) => secret')),
  start: pure('({ seats }) => state'),
  opening: optional(pure('({ seats, secret }) => events')),
  decide: pure('(state, move, context) => events'),
  evolve: pure('(state, event) => state'),
  points: pure('(state) => null, or a list of points'),
  toMove: optional(pure('(state) => seats')),
  view: optional(pure('(state, context) => view')),
  forfeit: optional(pure('(state, seat) => points')),
  tell: optional(pure('(event, playerNames) => text')),
};

/** Throws if it is no definition. `source` names it in the message. */
export function checkDefinition(given: unknown, source: string): GameDefinition {
  const wrong = (why: string): Error => new Error(`${source}: ${why}`);
  if (!isObject(given))
    throw wrong('A game is an object. In a file, write: export default defineGame({ name, version, … })');

  // A mistyped `hiddenMoves` would otherwise publish them.
  const stray = Object.keys(given).find((member) => !Object.hasOwn(MEMBERS, member));
  if (stray !== undefined)
    throw wrong(`A game has no member ${quote(stray)}. Its members are ${Object.keys(MEMBERS).join(', ')}.`);
  for (const [member, check] of Object.entries(MEMBERS)) {
    const value = given[member];
    const fault = check(value, given);
    if (!fault) continue;
    const found =
      typeof value === 'function' ? '' : `, but it is ${value === undefined ? 'missing' : quote(value)}`;
    throw wrong(`${member} ${fault}${found}.`);
  }
  for (const [name, schema] of Object.entries(given.moves as object)) {
    const fault = faultInMove(name, schema as Partial<StandardSchema> | undefined);
    if (fault) throw wrong(`moves.${name} ${fault}.`);
  }
  return given as unknown as GameDefinition;
}

function faultInMove(name: string, schema: Partial<StandardSchema> | undefined): string | false {
  if (!/^[^\p{C}]{1,64}$/u.test(name)) return 'must have a name of 1 to 64 printable characters';
  const standard = schema?.['~standard'];
  if (typeof standard?.validate !== 'function')
    return 'must be a schema from Zod, Valibot or ArkType, such as z.object({})';
  try {
    const result = standard.validate({});
    if (!('then' in result)) return false;
    result.catch(() => undefined);
    return 'must be a synchronous schema';
  } catch {
    // It may throw only on data that nobody sends. If not, each such move fails.
    return false;
  }
}

export function isWithin(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}
