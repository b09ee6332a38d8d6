import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from '@jest/globals';
import pg from 'pg';
import { Client, oneTo } from '../kit/client.js';
import { startPostgres } from '../../bench/postgres.js';
import { cowbell } from '../kit/process.js';
import { until } from '../kit/until.js';

const folder = `${process.env.COWBELL_TEST_SCRATCH}/crashing`;
// With the WAL written lazily, a crash forgets every transaction id that no durable commit has followed.
const postgres = await startPostgres(
  folder,
  '-c wal_writer_delay=10s -c autovacuum=off -c log_min_duration_statement=0',
);
const finishedStatements = () => readFileSync(`${folder}/log`, 'utf8');
const running = cowbell(['serve'], { DATABASE_URL: postgres.url });
afterAll(async () => {
  await running.stop();
  postgres.crash();
});

/** Uses up transaction ids, and returns once the lobby has looked again, and so has seen them go by. */
async function spendTransactionIds() {
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query('BEGIN; SELECT txid_current(); ROLLBACK;'.repeat(50));
  const since = finishedStatements().length;
  await until(async () => {
    await client.query('NOTIFY cowbell');
    return /execute [^:]*:\s+WITH written/.test(finishedStatements().slice(since));
  });
  await client.end();
}

it('loses no game and no subscriber when Postgres crashes and uses transaction ids again', async () => {
  const server = new Client(await running.ready());
  const lobby = await server.followLobby();
  const before = await server.register();
  const feed = server.follow(before.gameId);
  await Promise.all([lobby.first(), feed.first()]);

  await spendTransactionIds();
  postgres.crash();
  postgres.start();
  await until(async () => (await fetch(new URL('/readyz', server.url))).ok);

  const after = await server.register();
  await lobby.find(({ gameId }) => gameId === after.gameId);
  await server.forfeit(before.host);
  expect((await feed.all()).map(({ version }) => version)).toEqual(oneTo(3));
  await server.disconnect();
});
