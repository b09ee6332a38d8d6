import { setTimeout } from 'node:timers/promises';
import type { Database } from './site.js';

const TIMES = ['occurred_at', 'made_at', 'solved_at', 'created_at'];

// Each copy is a day older than the one before, with its games spread over that day.
const COPIES = (copies: number): string => `
  CREATE TEMPORARY TABLE copies AS
  SELECT md5(game_id::text || copy)::uuid AS new_id, game_id, copy,
         date_trunc('milliseconds', (copy - random()) * interval '1 day') AS age
  FROM (SELECT DISTINCT game_id FROM events) AS games, generate_series(1, ${copies - 1}) AS copy
  ORDER BY new_id`;

const COLUMNS = `
  SELECT table_name AS name, array_agg(column_name::text ORDER BY ordinal_position) AS columns
  FROM information_schema.columns WHERE table_schema = 'public' AND table_name !~ '^(feed|erasures)'
  GROUP BY 1 HAVING bool_or(column_name = 'game_id')`;

/**
 * Copies a database's games, with all of their rows, until there are so many times as many. Playing a million would
 * take an hour. A copy has a new id, so its hashes no longer hold, which only an audit would notice.
 */
export async function multiply({ client }: Database, times: number, regular: string): Promise<void> {
  const hasFeed = (await client.query("SELECT WHERE to_regclass('feed_outbox') IS NOT NULL")).rowCount;
  // Subscribers pass over the copies, whose rows are copied too.
  const moveCheckpoints = async (to: string): Promise<unknown> =>
    hasFeed && client.query(`UPDATE checkpoints SET position = ${to}`);
  await moveCheckpoints('1e15');
  await client.query(COPIES(times));
  const tables = (await client.query<{ name: string; columns: string[] }>(COLUMNS)).rows;
  const valueOf = (column: string): string => {
    if (['game_id', 'player_id', 'tournament_id'].includes(column))
      return `md5(${column}::text || copy)::uuid`;
    if (['key_hash', 'code'].includes(column)) return `md5(${column} || copy)`;
    // Players come and go: a name lasts for ten days, but for the one regular's.
    if (column === 'name_key')
      return `CASE WHEN copy < 10 OR name_key = '${regular}' THEN name_key ELSE md5(name_key || copy / 10) END`;
    return TIMES.includes(column) ? `${column} - age` : column;
  };
  // These plans keep the order of the ids, in which indexes fill quickest.
  await client.query('SET enable_hashjoin = off; SET enable_mergejoin = off');
  for (const { name, columns } of tables) {
    await client.query(
      `CREATE TEMPORARY TABLE originals AS TABLE ${name}; CREATE INDEX ON originals (game_id)`,
    );
    await client.query(
      `INSERT INTO ${name} SELECT ${columns.map(valueOf).join()} FROM copies JOIN originals USING (game_id)`,
    );
    await client.query('DROP TABLE originals');
  }
  await client.query('RESET ALL');
  // A server that runs meanwhile gives the copies their positions.
  while (hasFeed && (await client.query('SELECT FROM feed_outbox LIMIT 1')).rowCount) await setTimeout(1000);
  await moveCheckpoints('(SELECT max(position) FROM feed)');
  // As autovacuum would have, in the time that these games would take.
  await client.query('VACUUM ANALYZE');
  await client.query('CHECKPOINT');
}
