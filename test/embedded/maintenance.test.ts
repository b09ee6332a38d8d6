import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { Client, outcome } from '../kit/client.js';
import { BUILT, cowbell, failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();
const SEGMENT = 16 * 2 ** 20;

// Opens the database as a server does, and asks each query again and again until it gives true.
const ASK_UNTIL_TRUE = `
  const { openDatabase } = await import('./dist/src/database/open-database.js');
  const { setTimeout } = await import('node:timers/promises');
  const { database, close } = await openDatabase({ dataDir: process.argv[1] });
  for (const sql of process.argv.slice(2)) while ((await database.query(sql))[0]?.done === false) await setTimeout(50);
  await close();`;
const askUntilTrue = ({ folder }, queries) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', ASK_UNTIL_TRUE, folder, ...queries], {
    timeout: 110_000,
  });
const writeWal = (bytes) => `SELECT pg_logical_emit_message(true, '', repeat('x', (${bytes})::integer))`;

it('checkpoints as it goes, so that its WAL stays under 128 MB', async () => {
  const site = await newSite();
  const checkpointed = `SELECT pg_current_wal_lsn() - redo_lsn < ${SEGMENT} AS done FROM pg_control_checkpoint()`;
  const fails = `SELECT 1 / (sum(size) < ${8 * SEGMENT})::integer FROM pg_ls_waldir()`;
  askUntilTrue(
    site,
    Array(4)
      .fill([writeWal(2.2 * SEGMENT), fails, checkpointed])
      .flat(),
  );
  expect(readdirSync(`${site.folder}/pglite/pg_wal`).filter((name) => /^0/.test(name)).length).toBeLessThan(
    8,
  );
});

it('analyses a table that has grown, and reclaims its dead rows', async () => {
  const site = await newSite();
  const size = "FROM pg_class WHERE relname = 'deadlines'";
  askUntilTrue(site, [
    'INSERT INTO deadlines SELECT gen_random_uuid() FROM generate_series(1, 2000)',
    `SELECT reltuples = 2000 AS done ${size}`,
    'DELETE FROM deadlines',
    `SELECT pg_relation_size(oid) = 0 AS done ${size}`,
  ]);
  expect(await site.sql(`SELECT relpages ${size}`)).toEqual([[{ relpages: 0 }]]);
});

it('exits, saying why, when its next WAL file does not fit, and has lost nothing', async () => {
  const site = await newSite();
  // So that a few games fill a segment.
  await site.sql(`
    CREATE FUNCTION pad() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN PERFORM * FROM (${writeWal(500_000)}) AS padding; RETURN NULL; END $$;
    CREATE TRIGGER pad AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION pad()`);
  // No file may reach the size of a WAL segment, as on a disk that is all but full.
  const limited = ['sh', '-c', `ulimit -f ${SEGMENT / 512 - 1} && exec "$@"`, 'sh', ...BUILT];
  const running = cowbell(['serve'], site.env, limited);
  const client = new Client(await running.ready());
  const confirmed: string[] = [];
  const register = async () => confirmed.push((await client.register()).gameId);
  while ((await outcome(register())) === 'accepted');

  const { code, output } = await running.exit;
  expect({ code, output: output.replace(/\n.*/s, '\n') }).toEqual(failure(/has stopped \(.*could not write/));
  expect(confirmed.length).toBeGreaterThan(0);
  const server = await site.start();
  for (const gameId of confirmed) expect(await server.contest(gameId)).toMatchObject({ version: 1 });
});
