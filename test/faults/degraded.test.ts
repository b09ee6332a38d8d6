import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import pg from 'pg';
import { Client, oneTo, outcome } from '../kit/client.js';
import { solve } from '../kit/solver.js';
import { until } from '../kit/until.js';
import { Cluster, type Node } from './storm/cluster.js';

const cluster = new Cluster();
cluster.nodes.length = 1;
const [node] = cluster.nodes as [Node];
let server, admin;
beforeAll(async () => {
  await cluster.open();
  server = new Client(node.url);
  await (admin = new pg.Client(cluster.postgres?.url)).connect();
});
afterAll(async () => {
  await Promise.all([server.disconnect(), admin.end()]);
  await cluster.close();
});

const ITS_BACKENDS = "FROM pg_stat_activity WHERE application_name = 'cowbell'";
const readiness = async () => (await (await fetch(new URL('/readyz', node.url))).json()).status;
const logged = (text) => (node.lives.at(-1)?.output() ?? '').split(text).length - 1;

it('says once that its database is read-only, serves reads, and writes again when that has passed', async () => {
  const { gameId, host } = await server.playing();
  const timed = await Promise.all(oneTo(50).map(() => server.playing({ rules: { turnSeconds: 5 } })));
  await admin.query('ALTER DATABASE postgres SET default_transaction_read_only = on');
  await admin.query(`SELECT pg_terminate_backend(pid, 60000) ${ITS_BACKENDS}`);

  await until(async () => (await readiness()) === 'the database is read-only');
  await expect(server.guess(host, '1234')).rejects.toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringContaining('read-only'),
  });
  await until(() => logged('Deadlines wait for the database'));
  // Fills the pool with read-only connections, which stay so when the default changes.
  const reads = await Promise.all(oneTo(30).map(() => outcome(server.contest(gameId))));
  expect(new Set(reads)).toEqual(new Set(['accepted']));

  await admin.query('ALTER DATABASE postgres RESET default_transaction_read_only');
  await until(async () => (await readiness()) === 'ok');
  for (const guess of ['1234', '5678', '5314']) await server.guess(host, guess);
  for (const game of timed) await server.follow(game.gameId).all();
  expect(['Commands are refused', 'Deadlines wait', 'A deadline of'].map(logged)).toEqual([1, 1, 0]);
});

it('leaves nothing waiting at a locked table, keeps to its 11 connections, and plays on', async () => {
  const { gameId, host } = await server.playing();
  await admin.query('BEGIN; LOCK TABLE leaderboard');
  const backends = async () => {
    await admin.query('SELECT pg_stat_clear_snapshot()');
    return (await admin.query(`SELECT wait_event_type AS wait ${ITS_BACKENDS}`)).rows;
  };

  for (const guess of ['1234', '5678', '5314']) {
    const polls = oneTo(8).map(() => outcome(server.ask('{ leaderboard { nodes { rank } } }')));
    await server.guess(host, guess);
    expect(new Set(await Promise.all(polls))).toEqual(new Set(['UNAVAILABLE']));
    expect((await backends()).length).toBeLessThanOrEqual(11);
    expect(await backends()).not.toContainEqual({ wait: 'Lock' });
  }
  await expect(server.ask(`{ audit(gameId: "${gameId}") { valid } }`)).rejects.toThrow('is locked');
  expect(await readiness()).toBe('ok');
  await admin.query('COMMIT');
  expect(await server.ask('{ leaderboard { nodes { rank } } }')).toEqual({ nodes: [] });
});

it('reads again only the watched leaderboard that has changed', async () => {
  await admin.query("ALTER SYSTEM SET log_statement = 'all'");
  await admin.query('SELECT pg_reload_conf()');
  const ran = (sql) => readFileSync(`${cluster.env.COWBELL_DATA_DIR}/log`, 'utf8').split(sql).length - 1;
  const watch = (league) =>
    server.subscribe(`subscription { leaderboardChanged(league: "${league}") { rank } }`);
  const { contest, host } = await server.register({ leagueKey: 'k'.repeat(32) });
  const own = watch(contest.league);
  const others = oneTo(40).map((each) => watch(String(each).padStart(16, '0')));
  await Promise.all([own, ...others].map((feed) => feed.first()));

  const [reads, looks] = [ran('AS "row_solved_at"'), ran('AS revision')];
  await solve(server, host);
  await own.find((top) => top.length === 1);
  await until(() => ran('AS revision') >= looks + 2);
  expect(ran('AS "row_solved_at"')).toBe(reads + 1);
});
