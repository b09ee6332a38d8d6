import { GraphQLError, Kind, type GraphQLScalarType } from 'graphql';
import { readDate, readDateTime } from './domain/date.js';

/** Not a GraphQLScalarType of its own, which would replace the schema's, description and all. */
type Scalar = Pick<GraphQLScalarType, 'serialize' | 'parseValue' | 'parseLiteral'>;

export const dateTime: Scalar = {
  // An event's time is such a string already, and a page of the feed has a thousand.
  serialize: (value) => (typeof value === 'string' ? value : new Date(value as Date | number).toISOString()),
  parseValue: parseDateTime,
  parseLiteral: (node) => parseDateTime(node.kind === Kind.STRING ? node.value : null),
};

export const date: Scalar = {
  serialize: (value) => value,
  parseValue: parseDate,
  parseLiteral: (node) => parseDate(node.kind === Kind.STRING ? node.value : null),
};

function parseDate(typed: unknown): string {
  const read = typeof typed === 'string' ? readDate(typed) : null;
  if (read === null) throw new GraphQLError('Date must be a real date, written as 2026-01-31.');
  return read;
}

function parseDateTime(typed: unknown): Date {
  const read = typeof typed === 'string' ? readDateTime(typed) : null;
  if (read === null)
    throw new GraphQLError('DateTime must be a real date and time, written as 2026-01-31T09:05:00Z.');
  return read;
}
