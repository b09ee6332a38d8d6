import { expect, it } from '@jest/globals';
import pg from 'pg';
import { oneTo } from '../kit/client.js';
import { withSites } from '../kit/site.js';
import { bareSocket } from '../kit/socket.js';
import { until } from '../kit/until.js';

const newSite = withSites();

it('gives one address’s reads four of the pool’s connections, however it spreads them over queries', async () => {
  const site = await newSite();
  const server = await site.start({ COWBELL_TRUST_PROXY: 'loopback' });
  const { gameId } = await server.playing();
  const blocker = new pg.Client(site.url);
  await blocker.connect();
  // A read does not wait at a locked table, so it is made to wait in a function. The feed's own readers go by.
  await blocker.query(`
    CREATE FUNCTION dawdle() RETURNS boolean LANGUAGE plpgsql SET lock_timeout = 0 AS $$
    BEGIN PERFORM pg_advisory_xact_lock_shared(7) WHERE current_query() NOT LIKE '%feed%'; RETURN true; END $$;
    ALTER TABLE events RENAME TO slow_events;
    CREATE VIEW events AS SELECT * FROM slow_events WHERE dawdle();
    SELECT pg_advisory_lock(7)`);
  const ours = `database = (SELECT oid FROM pg_database WHERE datname = '${site.name}')`;
  const waiting = async () =>
    (await blocker.query(`SELECT 1 FROM pg_locks WHERE NOT granted AND objid = 7 AND ${ours}`)).rowCount;

  const socket = await bareSocket(server, { 'x-forwarded-for': '192.0.2.1' });
  const sizes = [4, 3, 1, 2, 4, 4, 1, 3];
  for (const size of sizes)
    socket.ask(
      `{ ${oneTo(size).reduce((all, each) => `${all} a${each}: game(id: "${gameId}") { version }`, '')} }`,
    );
  await until(async () => Number(await waiting()) >= 4);
  expect((await server.post('{ serverTime }')).errors).toBeUndefined();
  expect(await waiting()).toBe(4);

  await blocker.end();
  const answers = () => socket.messages.filter(({ type }) => type === 'next');
  await until(() => answers().length === sizes.length);
  expect(answers().filter(({ payload }) => payload.errors)).toEqual([]);
  socket.terminate();
});
