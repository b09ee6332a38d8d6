/** How long the database may take over a statement before it counts as unavailable. */
export const STATEMENT_TIMEOUT_MS = 5000;

export type Isolation = 'READ COMMITTED' | 'REPEATABLE READ, READ ONLY';

/** In milliseconds; 0 is no limit. Postgres enforces them itself, so it stops work that nobody waits for. */
export interface Timeouts {
  readonly statement: number;
  readonly lock: number;
  /** A node that freezes in a transaction loses it, and with it the locks on its streams. */
  readonly idle: number;
}

/** A request does not wait at a locked table: it would hold a connection that requests for other tables need. */
export const REQUEST_TIMEOUTS: Timeouts = {
  statement: STATEMENT_TIMEOUT_MS,
  lock: 25,
  idle: STATEMENT_TIMEOUT_MS,
};
export const ADMIN_TIMEOUTS: Timeouts = {
  statement: STATEMENT_TIMEOUT_MS,
  lock: 0,
  idle: STATEMENT_TIMEOUT_MS,
};
/** Background work of which a node does one at a time can afford to wait its turn. */
export const BACKGROUND_TIMEOUTS: Timeouts = { ...REQUEST_TIMEOUTS, lock: 1000 };
/** For work on all streams at once, which also waits on a file between its statements. */
export const BULK_TIMEOUTS: Timeouts = { statement: 300_000, lock: 0, idle: 0 };
export const NO_TIMEOUTS: Timeouts = { statement: 0, lock: 0, idle: 0 };

// Every other value waits for the disk already, and some for a standby too.
const COMMIT_TO_DISK =
  "SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'";

/**
 * Overrides each default of a database or role that could change a result or lose a commit. They are set in every transaction, since
 * behind a pooler the next one may have another session.
 */
export function localSettings({ statement, lock, idle }: Timeouts): string {
  const settings = Object.entries({
    statement_timeout: statement,
    lock_timeout: lock,
    idle_in_transaction_session_timeout: idle,
    DateStyle: 'ISO',
    TimeZone: 'UTC',
    extra_float_digits: 1,
    array_nulls: 'on',
    standard_conforming_strings: 'on',
    // A table's size is overestimated until it is analysed, and compiling a plan then takes longer than running it.
    jit: 'off',
  }).map(([name, value]) => `SET LOCAL ${name} = '${value}'`);
  return [...settings, COMMIT_TO_DISK].join('; ');
}

export function begin(isolation: Isolation, timeouts: Timeouts): string {
  return `BEGIN ISOLATION LEVEL ${isolation}; ${localSettings(timeouts)}`;
}
