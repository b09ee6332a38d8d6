import type { DocumentStore } from '@apollo/server';
import {
  GraphQLError,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { messageOf } from '../database/errors.js';
import { coded } from './errors.js';
import { PARSE_OPTIONS, VALIDATION_OPTIONS, VALIDATION_RULES } from './validation.js';

// Parsed, a character can take 200 bytes.
const KEPT_CHARACTERS = 150_000;
// The shortest document can hold on to the whole URL that it came in.
const LEAST_CHARACTERS = 150;

/** Keeps valid documents by the length of their text, comments included, all of which a document holds on to. */
function newCache(): LRUCache<string, DocumentNode> {
  return new LRUCache({
    maxSize: KEPT_CHARACTERS,
    maxEntrySize: KEPT_CHARACTERS / 10,
    sizeCalculation: ({ loc }) => Math.max(loc?.source.body.length ?? 0, LEAST_CHARACTERS),
  });
}

/** In place of Apollo's own, which does not count a document's text, and so can be made to fill the heap. */
export function documentStore(): DocumentStore {
  const cache = newCache();
  return {
    get: (key) => Promise.resolve(cache.get(key)),
    set: (key, document) => Promise.resolve(void cache.set(key, document)),
    delete: (key) => Promise.resolve(cache.delete(key)),
  };
}

/** Parses and validates what comes over sockets, and remembers it, as Apollo does for HTTP. */
export class Documents {
  private readonly valid = newCache();

  /** Throws what is wrong with it. */
  read(schema: GraphQLSchema, query: string): DocumentNode {
    const known = this.valid.get(query);
    if (known) return known;
    const document = parsed(query);
    const errors = validate(schema, document, [...specifiedRules, ...VALIDATION_RULES], VALIDATION_OPTIONS);
    if (errors.length > 0)
      throw new AggregateError(errors.map((each) => coded(each, 'GRAPHQL_VALIDATION_FAILED')));
    this.valid.set(query, document);
    return document;
  }
}

function parsed(query: string): DocumentNode {
  try {
    return parse(query, PARSE_OPTIONS);
  } catch (error) {
    throw coded(
      error instanceof GraphQLError ? error : new GraphQLError(messageOf(error)),
      'GRAPHQL_PARSE_FAILED',
    );
  }
}
