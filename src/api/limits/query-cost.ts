import {
  getNullableType,
  getVariableValues,
  isListType,
  Kind,
  print,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { getComplexity, type ComplexityEstimatorArgs } from 'graphql-query-complexity';
import { LARGEST_PAGE } from '../page.js';
import { limitsOf } from './field-limits.js';
import type { Rate } from './rate-limiter.js';

/** A valid document, with the operation to run and its variables as they were sent. */
export interface Operation {
  readonly schema: GraphQLSchema;
  readonly document: DocumentNode;
  readonly definition: OperationDefinitionNode;
  readonly variables: Record<string, unknown>;
}

export interface QueryCost {
  /** About how many fields the reply could have, with reading a game counted as fields too. */
  readonly cost: number;
  /** The queries, commands or subscriptions that it asks for, once for each time. */
  readonly fields: readonly RootField[];
}

export interface RootField {
  readonly name: string;
  readonly rate: Rate | undefined;
}

const USUAL_COST = { weight: 200, perItem: false };
const PLAIN_FIELD = { weight: 1, perItem: false };
/** The average lengths of introspection's lists, whose fields can carry no directive. */
const INTROSPECTION_SIZES: Partial<Record<string, number>> = { types: 150, fields: 10, args: 2 };
const USUAL_INTROSPECTION_SIZE = 5;

const estimates = new WeakMap<OperationDefinitionNode, QueryCost>();

export function estimateCost({ schema, document, definition, variables }: Operation): QueryCost {
  const known = estimates.get(definition);
  if (known) return known;
  const declared = definition.variableDefinitions ?? [];
  // Nothing will run: execution starts by reporting the same.
  if (getVariableValues(schema, declared, variables, { maxErrors: 1 }).errors) return { cost: 0, fields: [] };

  const root = schema.getRootType(definition.operation);
  const fields: RootField[] = [];
  const estimate = (asked: ComplexityEstimatorArgs): number => {
    if (asked.type !== root || asked.field.name.startsWith('__'))
      return costOf(asked, weightOf(asked, limitsOf(asked.field).cost ?? PLAIN_FIELD));
    const { cost = USUAL_COST, deliveries, rateLimit } = limitsOf(asked.field);
    fields.push({ name: asked.field.name, rate: rateLimit?.rate });
    if (deliveries) return deliveries.assumedCount * costOf(asked);
    return weightOf(asked, cost) + costOf(asked);
  };
  const fragments = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  const query = { ...document, definitions: [definition, ...fragments] };
  const result = { cost: getComplexity({ schema, query, variables, estimators: [estimate] }), fields };

  // Only a page size or a condition can make it differ from one request to the next.
  if (!declared.some(({ type }) => /^(Int|Boolean)!?$/.test(print(type)))) estimates.set(definition, result);
  return result;
}

function weightOf(asked: ComplexityEstimatorArgs, { weight, perItem }: typeof USUAL_COST): number {
  return weight * (perItem ? (pageIn(asked) ?? 1) : 1);
}

function costOf(asked: ComplexityEstimatorArgs, weight = 1): number {
  return weight + (pageIn(asked) ?? sizeOf(asked)) * asked.childComplexity;
}

/** The lists of a page count as one item here, since the page is counted where its size is given. */
function sizeOf({ type, field }: ComplexityEstimatorArgs): number {
  if (type.name.startsWith('__') && isListType(getNullableType(field.type)))
    return INTROSPECTION_SIZES[field.name] ?? USUAL_INTROSPECTION_SIZE;
  return limitsOf(field).listSize?.assumedSize ?? 1;
}

// A size that is out of range gets its own refusal, and must not lower the cost of the rest.
function pageIn({ args: { first }, field }: ComplexityEstimatorArgs): number | undefined {
  const largest = limitsOf(field).cost?.largestPage ?? LARGEST_PAGE;
  return typeof first === 'number' ? Math.min(Math.max(first, 1), largest) : undefined;
}
