import pg from 'pg';
import { refuse } from '../rules/refusal.js';

/** Something that whoever runs the server must put right. The message is one line, and says what to do. */
export class SetupError extends Error {}

// SQLSTATEs of a database that is away or busy: connection, resources, intervention, and a read-only standby.
const OUTAGE = /^(08|53|57|25P03|25006)/;
const POOLER = ' Behind PgBouncer, set max_prepared_statements.';
const CAUSES: Partial<Record<string, string>> = {
  '42501': ' Its role is not allowed to do this.',
  '42P05': POOLER,
  '26000': POOLER,
};

/**
 * What may be said of a failed query. The driver's own error can quote the SQL and its parameters,
 * sealed data included, so nothing but its code gets past here.
 */
export function withoutDetails(error: unknown): Error {
  if (!(error instanceof pg.DatabaseError) || OUTAGE.test(error.code ?? '')) return unavailable();
  const code = error.code ?? 'unknown';
  return new Error(`The database refused a statement (SQLSTATE ${code}).${CAUSES[code] ?? ''}`);
}

export function unavailable(): Error {
  return refuse(
    'UNAVAILABLE',
    'The database is not answering. Try again, with the same commandId if you gave one.',
  );
}

export function messageOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
