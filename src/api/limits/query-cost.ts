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

/** A valid document, with the operation to run and its variables as they were sent. */
export interface Operation {
  readonly schema: GraphQLSchema;
  readonly document: DocumentNode;
  readonly definition: OperationDefinitionNode;
  readonly variables: Record<string, unknown>;
}

export interface Bill {
  /** About how many fields the reply could have, with reading a game counted as fields too. */
  readonly cost: number;
  /** The queries, commands or subscriptions that it asks for, once for each time. */
  readonly fields: readonly string[];
}

const LONGEST_LOG = 170;
const READ = 200;
const OWN_COSTS: Partial<Record<string, number>> = { transcript: 2000, audit: 10_000, review: 10_000 };

/** How long lists can be, by field name. Those of introspection are averages. */
const LENGTHS: Partial<Record<string, number>> = {
  events: LONGEST_LOG,
  hintHistory: 150,
  attempts: 30,
  review: 30,
  computerGuesses: 30,
  playerGuesses: 30,
  revealed: 25,
  // A page is counted where its size is given.
  edges: 1,
  nodes: 1,
  types: 150,
  fields: 10,
  args: 2,
};
const USUAL_LENGTH = 5;

const bills = new WeakMap<OperationDefinitionNode, Bill>();

export function billFor({ schema, document, definition, variables }: Operation): Bill {
  const known = bills.get(definition);
  if (known) return known;
  const declared = definition.variableDefinitions ?? [];
  // Nothing will run: execution starts by reporting the same.
  if (getVariableValues(schema, declared, variables, { maxErrors: 1 }).errors) return { cost: 0, fields: [] };

  const root = schema.getRootType(definition.operation);
  const fields: string[] = [];
  const estimate = (asked: ComplexityEstimatorArgs): number => {
    if (asked.type !== root || asked.field.name.startsWith('__')) return costOf(asked);
    fields.push(asked.field.name);
    return root === schema.getSubscriptionType()
      ? LONGEST_LOG * costOf(asked)
      : readingOf(asked) + costOf(asked);
  };
  const fragments = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  const query = { ...document, definitions: [definition, ...fragments] };
  const bill = { cost: getComplexity({ schema, query, variables, estimators: [estimate] }), fields };

  // Only a page size or a condition can make it differ from one request to the next.
  if (!declared.some(({ type }) => /^(Int|Boolean)!?$/.test(print(type)))) bills.set(definition, bill);
  return bill;
}

function costOf({ field, args, childComplexity }: ComplexityEstimatorArgs): number {
  const length = isListType(getNullableType(field.type)) ? (LENGTHS[field.name] ?? USUAL_LENGTH) : 1;
  return 1 + (pageIn(args) ?? length) * childComplexity;
}

function readingOf({ field, args }: ComplexityEstimatorArgs): number {
  return OWN_COSTS[field.name] ?? READ * (field.name === 'games' ? (pageIn(args) ?? 1) : 1);
}

// A size that is out of range gets its own refusal, and must not lower the cost of the rest.
function pageIn({ first }: { first?: unknown }): number | undefined {
  return typeof first === 'number' ? Math.min(Math.max(first, 1), LARGEST_PAGE) : undefined;
}
