import pg from 'pg';

/** Runs some SQL on a site's Postgres, in a transaction that stays open until it is told to commit. */
export async function begin(site, sql) {
  const client = new pg.Client(site.url);
  await client.on('error', () => undefined).connect();
  await client.query(`BEGIN; ${sql}`);
  return () => client.query('COMMIT').then(() => client.end());
}

/** Whether a statement that matches this pattern is waiting for a lock. */
export async function isWaiting(site, pattern) {
  const [rows] = await site.sql(
    `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock' AND query ~ '${pattern}'`,
  );
  return rows.length > 0;
}
