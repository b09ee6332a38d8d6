import {
  getDirectiveValues,
  getNamedType,
  getNullableType,
  GraphQLSchema,
  isInterfaceType,
  isLeafType,
  isListType,
  isObjectType,
  type GraphQLField,
} from 'graphql';
import type { Rate } from './rate-limiter.js';

type Field = GraphQLField<unknown, unknown>;

/** The arguments of a field's directives, which `limits.graphql` defines. */
export interface FieldLimits {
  readonly cost?: { readonly weight: number; readonly perItem: boolean; readonly largestPage: number };
  readonly listSize?: { readonly assumedSize: number };
  readonly deliveries?: { readonly assumedCount: number };
  readonly rateLimit?: { readonly rate: Rate };
}

const DIRECTIVES: readonly string[] = ['cost', 'listSize', 'deliveries', 'rateLimit'];

export function limitsOf(field: Field): FieldLimits {
  return field.extensions.limits ?? {};
}

/**
 * Reads each field's limits, its own or else its interface's, and gives the schema without their definitions. Throws
 * if a field lacks one that it needs.
 */
export function applyFieldLimits(schema: GraphQLSchema): GraphQLSchema {
  const { directives, types, ...config } = schema.toConfig();
  const ours = directives.filter(({ name }) => DIRECTIVES.includes(name));
  for (const type of types) {
    if (!(isObjectType(type) || isInterfaceType(type)) || type.name.startsWith('__')) continue;
    for (const field of Object.values<Field>(type.getFields())) {
      const inherited = type.getInterfaces().map((each) => each.getFields()[field.name]);
      const node = { directives: [field, ...inherited].flatMap((each) => each?.astNode?.directives ?? []) };
      const declared = ours.map((each) => [each.name, getDirectiveValues(each, node)] as const);
      const limits: FieldLimits = Object.fromEntries(declared);
      const missing = requiredOn(type.name, field).find((name) => !limits[name]);
      if (missing)
        throw new Error(`${type.name}.${field.name} must declare its @${missing}. See limits.graphql.`);
      field.extensions = { ...field.extensions, limits };
    }
  }
  return new GraphQLSchema({
    ...config,
    directives: directives.filter((each) => !ours.includes(each)),
    types: types.filter(({ name }) => name !== 'Rate'),
  });
}

function requiredOn(typeName: string, { type, args }: Field): (keyof FieldLimits)[] {
  const isPaged = /(Connection|Page)$/.test(typeName) || args.some(({ name }) => name === 'first');
  const isListOfObjects = isListType(getNullableType(type)) && !isLeafType(getNamedType(type));
  return [
    ...(typeName === 'Mutation' ? (['rateLimit'] as const) : []),
    ...(typeName === 'Subscription' ? (['deliveries'] as const) : []),
    ...(isListOfObjects && !isPaged ? (['listSize'] as const) : []),
  ];
}
