import { GraphQLError, Kind, type GraphQLScalarType } from 'graphql';

const ISO_8601 = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;

/** Not a GraphQLScalarType of its own, which would replace the schema's, description and all. */
export const dateTime: Pick<GraphQLScalarType, 'serialize' | 'parseValue' | 'parseLiteral'> = {
  // An event's time is such a string already, and a page of the feed has a thousand.
  serialize: (value) => (typeof value === 'string' ? value : new Date(value as Date | number).toISOString()),
  parseValue: readDateTime,
  parseLiteral: (node) => readDateTime(node.kind === Kind.STRING ? node.value : null),
};

function readDateTime(typed: unknown): Date {
  const [, day = '', time = '00:00', zone = 'Z'] =
    (typeof typed === 'string' && ISO_8601.exec(typed.trim())) || [];
  const date = new Date(`${day}T${time}${zone.toUpperCase()}`);
  // JavaScript reads 30 February as a day in March.
  if (Number.isNaN(date.getTime()) || !new Date(day).toISOString().startsWith(day)) {
    throw new GraphQLError('DateTime must be a real date and time, written as 2026-01-31T09:05:00Z.');
  }
  return date;
}
