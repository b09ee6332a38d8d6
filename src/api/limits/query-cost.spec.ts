import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { buildSchema, getOperationAST, parse, printSchema } from 'graphql';
import { applyFieldLimits } from './field-limits.js';
import { estimateCost, type Operation } from './query-cost.js';

const schemaOf = (sdl) =>
  applyFieldLimits(
    buildSchema(`${readFileSync('src/api/limits.graphql', 'utf8')} type Item { id: ID } ${sdl}`),
  );

const schema = schemaOf(`
  type ItemConnection { nodes: [Item!]! }
  type Query {
    item: Item
    heavy: Item @cost(weight: 9000) @rateLimit(rate: AUDITS)
    items: [Item!]! @listSize(assumedSize: 30)
    page(first: Int!): ItemConnection @cost(weight: 10, perItem: true)
  }
  type Subscription { changed: Item @deliveries(assumedCount: 50) }`);

function estimate(query, variables = {}) {
  const document = parse(query);
  return estimateCost({ schema, document, definition: getOperationAST(document), variables } as Operation);
}

it.each([
  ['{ item { id } }', 200 + 2],
  ['{ heavy { id } }', 9000 + 2],
  ['{ items { id } }', 200 + 1 + 30],
  ['{ page(first: 7) { nodes { id } } }', 7 * 10 + 1 + 7 * 2],
  ['{ page(first: -7) { nodes { id } } }', 10 + 1 + 2],
  ['subscription { changed { id } }', 50 * 2],
])('prices %s by the directives on its fields', (query, cost) => {
  expect(estimate(query).cost).toBe(cost);
});

it('lists each root field with its rate, once for each alias', () => {
  expect(estimate('{ a: heavy { id } b: heavy { id } item { id } __typename }').fields).toEqual([
    { name: 'heavy', rate: 'AUDITS' },
    { name: 'heavy', rate: 'AUDITS' },
    { name: 'item', rate: undefined },
  ]);
});

it.each([
  ['type Mutation { make: Item }', 'Mutation.make must declare its @rateLimit'],
  ['type Subscription { changed: Item }', 'Subscription.changed must declare its @deliveries'],
  ['type Query { items: [Item] }', 'Query.items must declare its @listSize'],
  ['interface Box { items: [Item] }', 'Box.items must declare its @listSize'],
])('does not let %s escape the limits', (sdl, why) => {
  expect(() => schemaOf(sdl)).toThrow(why);
});

it('keeps the directives out of the schema that clients see', () => {
  expect(printSchema(schema)).not.toMatch(/directive|enum Rate/);
});
