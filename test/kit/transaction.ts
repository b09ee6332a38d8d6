import pg from 'pg';

/** Runs some SQL on a site's Postgres, in a transaction that stays open until it is told to commit. */
export async function begin(site, sql) {
  const client = new pg.Client(site.url);
  await client.on('error', () => undefined).connect();
  await client.query(`BEGIN; ${sql}`);
  return () => client.query('COMMIT').then(() => client.end());
}
