import { isObject } from '../../../src/games/domain/audit/finding.js';

/** One control of a move's form. */
export interface Field {
  /** Null if it stands for all of the move's data. */
  readonly key: string | null;
  readonly label: string;
  readonly hint: string | null;
  readonly kind: 'text' | 'number' | 'choice' | 'switch' | 'json';
  readonly choices: readonly unknown[];
  readonly isRequired: boolean;
  /** As it would be typed. A choice is its index. */
  readonly initial: string;
}

export interface Issue {
  readonly path: string;
  readonly message: string;
}

type Schema = Readonly<Record<string, unknown>>;

/** A move with no data has none. */
export function fieldsOf(move: string, jsonSchema: unknown): Field[] {
  const schema = isObject(jsonSchema) ? jsonSchema : {};
  const { properties, required, additionalProperties } = schema;
  if (!isObject(properties) || (isObject(additionalProperties) && Object.keys(properties).length === 0))
    return [fieldFor(null, move, schema, true)];
  return Object.entries(properties).map(([key, each]) =>
    fieldFor(key, key, isObject(each) ? each : {}, Array.isArray(required) && required.includes(key)),
  );
}

/** The move's data from what each field holds, or what is wrong with that. All else is for the server to judge. */
export function dataFrom(
  fields: readonly Field[],
  typed: readonly string[],
): { data: unknown; issues: Issue[] } {
  const issues: Issue[] = [];
  const entries = fields.flatMap((field, index) => {
    try {
      const value = valueOf(field, typed[index] ?? '');
      return value === undefined ? [] : [[field.key ?? '', value] as const];
    } catch (error) {
      issues.push({ path: field.key ?? '', message: (error as Error).message });
      return [];
    }
  });
  return { data: fields[0]?.key === null ? entries[0]?.[1] : Object.fromEntries(entries), issues };
}

/** As in "Dice left" for `diceLeft` or `dice_left`. */
export function inWords(name: string): string {
  const words = name.replace(
    /(\p{Ll})(\p{Lu})/gu,
    (_, last: string, first: string) => `${last} ${first.toLowerCase()}`,
  );
  return words.replace(/[_-]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());
}

function fieldFor(key: string | null, name: string, schema: Schema, isRequired: boolean): Field {
  const { title, description, type, minimum, maximum } = schema;
  const choices = choicesIn(schema);
  const kind =
    choices.length > 0
      ? 'choice'
      : type === 'integer' || type === 'number'
        ? 'number'
        : type === 'string'
          ? 'text'
          : type === 'boolean'
            ? 'switch'
            : 'json';
  // Zod gives every whole number the bounds of a double.
  const [least, most] = [minimum, maximum].map((bound) =>
    Math.abs(Number(bound)) < 1e15 ? Number(bound) : null,
  );
  const range = least !== null && most !== null ? `${String(least)} to ${String(most)}` : null;
  return {
    key,
    label: typeof title === 'string' ? title : inWords(name),
    hint: typeof description === 'string' ? description : kind === 'json' ? 'As JSON' : range,
    kind,
    choices,
    isRequired,
    initial: initialOf(kind, choices, schema.default),
  };
}

function choicesIn({ enum: listed, anyOf, oneOf = anyOf, ...schema }: Schema): unknown[] {
  if (Array.isArray(listed)) return listed;
  if ('const' in schema) return [schema.const];
  const inner = Array.isArray(oneOf) ? oneOf.map((each) => (isObject(each) ? choicesIn(each) : [])) : [];
  return inner.every(({ length }) => length > 0) ? inner.flat() : [];
}

function initialOf(kind: Field['kind'], choices: readonly unknown[], usual: unknown): string {
  if (kind === 'choice')
    return choices.length === 1 ? '0' : choices.includes(usual) ? `${choices.indexOf(usual)}` : '';
  if (usual === undefined) return '';
  return typeof usual === 'string' && kind === 'text' ? usual : JSON.stringify(usual);
}

function valueOf({ kind, choices, isRequired, key }: Field, typed: string): unknown {
  if (kind === 'switch') return typed === 'true';
  if (kind === 'text') return typed === '' && !isRequired ? undefined : typed;
  if (typed.trim() === '') {
    if (!isRequired || (kind === 'json' && key === null)) return undefined;
    throw new Error(kind === 'choice' ? 'Choose one.' : 'Fill this in.');
  }
  if (kind === 'choice') return choices[Number(typed)];
  const plain = typed.normalize('NFKC').trim();
  if (kind === 'number') {
    // A comma before three digits could be either a decimal point or a separator, so it is no number.
    const number = plain.replace('−', '-').replace(/,(?!\d{3}$)/, '.');
    if (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(number)) return Number(number);
    throw new Error('Type a number.');
  }
  try {
    return JSON.parse(typed);
  } catch {
    throw new Error('That is not JSON. A list is written [1, 2], and text has "straight quotes".');
  }
}
