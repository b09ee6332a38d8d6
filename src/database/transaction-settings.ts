/** How long the database may take over a connection or a statement before it counts as away. */
export const PATIENCE_MS = 5000;

export type Isolation = 'READ COMMITTED' | 'REPEATABLE READ, READ ONLY';

/** In milliseconds; 0 is no limit. Postgres enforces them itself, so it stops work that nobody waits for. */
export interface Timeouts {
  readonly statement: number;
  readonly lock: number;
  /** A node that freezes in a transaction loses it, and with it the locks on its games. */
  readonly idle: number;
}

/** Play does not wait at a locked table, where it would keep a connection from the games that do not need it. */
export const IN_PLAY: Timeouts = { statement: PATIENCE_MS, lock: 25, idle: PATIENCE_MS };
export const IN_UPKEEP: Timeouts = { statement: PATIENCE_MS, lock: 0, idle: PATIENCE_MS };
/** For work on all games at once, which also waits on a file between its statements. */
export const IN_LONG_UPKEEP: Timeouts = { statement: 300_000, lock: 0, idle: 0 };
export const IN_MIGRATION: Timeouts = { statement: 0, lock: 0, idle: 0 };

/**
 * Overrides each default of a database or role that could change a result. They are set in every transaction, since
 * behind a pooler the next one may have another session.
 */
export function localSettings({ statement, lock, idle }: Timeouts): string {
  return Object.entries({
    statement_timeout: statement,
    lock_timeout: lock,
    idle_in_transaction_session_timeout: idle,
    DateStyle: 'ISO',
    TimeZone: 'UTC',
    extra_float_digits: 1,
    array_nulls: 'on',
    standard_conforming_strings: 'on',
  })
    .map(([name, value]) => `SET LOCAL ${name} = '${value}'`)
    .join('; ');
}

export function begin(isolation: Isolation, timeouts: Timeouts): string {
  return `BEGIN ISOLATION LEVEL ${isolation}; ${localSettings(timeouts)}`;
}
