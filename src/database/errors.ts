import type { DatabaseError } from 'pg';
import { Refusal } from '../refusal.js';

/** Something that whoever runs the server must put right. The message is one line, and says what to do. */
export class SetupError extends Error {}

const TRY_AGAIN = 'Try again, with the same commandId or idempotencyKey if you gave one.';

/** The database is not answering, so whether a write went through is not known. */
export class Outage extends Refusal {
  constructor() {
    super('UNAVAILABLE', `The database is not answering. ${TRY_AGAIN}`);
  }
}

/** Other work holds a lock that a statement needs. Nothing was written. */
export class TableLocked extends Refusal {
  constructor() {
    super('UNAVAILABLE', `A table that this needs is locked by other work in the database. ${TRY_AGAIN}`);
  }
}

/** The database answers reads, and no writes. */
export class CannotWrite extends Refusal {
  constructor(readonly state: 'read-only' | 'out of disk space') {
    super('UNAVAILABLE', `The database is ${state}. ${TRY_AGAIN}`);
  }
}

/** The database refused a statement. */
export class StatementFailed extends Error {
  constructor(
    private readonly sqlState: string,
    subject: string,
  ) {
    super(`The database refused a statement (SQLSTATE ${sqlState}${subject}).${CAUSES[sqlState] ?? ''}`);
  }

  /** Whether its values were at fault. If not, it would fail with any. */
  get isAboutValues(): boolean {
    return ABOUT_VALUES.test(this.sqlState);
  }
}

/** The database's role lacks a privilege. */
export class NotPermitted extends StatementFailed {}

// SQLSTATEs of a database that is away or busy: connection, conflict, resources and intervention.
const OUTAGE = /^(08|40|53|57|25P03)/;
// Cardinality, bad data, a constraint, a size limit, and a trigger's own exception.
const ABOUT_VALUES = /^(2[123]|54|P0)/;
const POOLER = ' Behind PgBouncer, set max_prepared_statements.';
const MIGRATION = ' A projection needs a migration that matches its entity.';
const CAUSES: Partial<Record<string, string>> = {
  '23502': ' A column that needs a value got none.',
  '23505': ' A row with that key is there already.',
  '23514': ' A value fails that check.',
  '42501': ' Its role is not allowed to do this.',
  '42703': ` A column is missing.${MIGRATION}`,
  '42P01': ` A table is missing.${MIGRATION}`,
  '42P10': ` A primary key is missing.${MIGRATION}`,
  '42P05': POOLER,
  '26000': POOLER,
};

/**
 * What may be said of a statement that the database refused. The driver's own error can quote the SQL and its
 * parameters, sealed data included, so nothing but its code and the schema's names gets past here.
 */
export function errorFor({ code: sqlState = 'unknown', table, column, constraint }: DatabaseError): Error {
  if (sqlState === '25006') return new CannotWrite('read-only');
  if (sqlState === '53100') return new CannotWrite('out of disk space');
  if (sqlState === '55P03') return new TableLocked();
  if (OUTAGE.test(sqlState)) return new Outage();
  const names = Object.entries({ table, column, constraint }).map(
    ([part, name]) => name && `, ${part} ${name}`,
  );
  return new (sqlState === '42501' ? NotPermitted : StatementFailed)(sqlState, names.join(''));
}

export function messageOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
