import { expect, it } from '@jest/globals';
import { oneTo, outcome } from '../kit/client.js';
import { erasureOf } from '../kit/feed.js';
import {
  beginDaily,
  failDaily,
  newPlayer,
  openDates,
  solveDaily,
  standings,
  withKey,
} from '../kit/players.js';
import { withSites } from '../kit/site.js';
import { begin, isWaiting } from '../kit/transaction.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const pointsById = (rows) => Object.fromEntries(rows.map(({ player, points }) => [player.id, points]));

/** Each player solves a daily, on the nodes in turn. Gives the points by player. */
async function play(nodes, count) {
  const played = oneTo(count).map(async (each) => {
    const player = await newPlayer(nodes[each % nodes.length]);
    return { player, points: (await solveDaily(player)).points };
  });
  return pointsById(await Promise.all(played));
}

it('counts each result once while two nodes contend, and each node’s query sees the other’s moves', async () => {
  const site = await newSite();
  const nodes = await Promise.all([site.start(), site.spawn()]);
  const expected = {};
  await Promise.all(
    oneTo(24).map(async (each) => {
      const player = await newPlayer(nodes[each % 2]);
      const { points } = await solveDaily(player);
      expected[player.id] = points;
      expect(await nodes[(each + 1) % 2]?.library.dailyStanding(player.id, openDates()[0])).toMatchObject({
        points,
        played: 1,
      });
    }),
  );
  for (const node of nodes) expect(pointsById(await standings(node))).toEqual(expected);
  expect((await site.run(['audit', '--all']).exit).code).toBe(0);
  for (const node of nodes) expect(node.output()).not.toContain('subscriber');
});

it('counts each result once when a node is killed between a batch’s first write and its last', async () => {
  const site = await newSite();
  const doomed = await site.spawn();
  const release = await begin(site, 'LOCK daily_buckets');
  const expected = await play([doomed], 4);
  await until(() => isWaiting(site, 'INSERT INTO daily_buckets'));
  await doomed.stop('SIGKILL');
  await release();

  const server = await site.start();
  await until(async () => (await standings(server)).length === 4);
  expect(pointsById(await standings(server))).toEqual(expected);
  expect((await site.run(['audit', '--all']).exit).code).toBe(0);
});

it('finishes deleting a player on another node, when the first is killed half-way', async () => {
  const site = await newSite();
  const doomed = await site.spawn();
  const ada = await newPlayer(doomed);
  const gameIds = [await failDaily(ada), await ada.startDuel(), await ada.startPairs()].map(
    ({ gameId }) => gameId,
  );
  const release = await begin(site, `SELECT pg_advisory_xact_lock(hashtextextended('${gameIds[1]}', 0))`);
  await ada.library.deletePlayer();
  await doomed.stop('SIGKILL');
  await release();

  const server = await site.start();
  for (const gameId of gameIds) await until(() => erasureOf(server, gameId));
  expect(await standings(server)).toEqual([]);
  expect(await site.sql('SELECT FROM events', 'SELECT count(*)::integer FROM erasures')).toEqual([
    [],
    [{ count: 4 }],
  ]);
});

it('ends a replaced key on the other node at once', async () => {
  const site = await newSite();
  const [first, second] = await Promise.all([site.start(), site.spawn()]);
  const ada = await newPlayer(first);
  const elsewhere = withKey(second, ada.key);
  const { gameId } = await beginDaily(elsewhere);
  const { key } = await ada.library.replacePlayerKey({});
  expect(await outcome(elsewhere.guess({ gameId }, '1234'))).toBe('UNAUTHENTICATED');
  expect(await outcome(withKey(second, key).guess({ gameId }, '1234'))).toBe('accepted');
});

it('clears up after a rebuild that was killed, and lets two run at once', async () => {
  const site = await newSite();
  const server = await site.start();
  const expected = await play([server], 3);
  await standings(server);
  await site.sql('DELETE FROM daily_standings');
  const release = await begin(site, "SELECT FROM checkpoints WHERE name = 'daily-standings' FOR UPDATE");
  const killed = site.run(['rebuild', 'daily-standings']);
  await until(() => isWaiting(site, 'INSERT INTO checkpoints'));
  await killed.stop('SIGKILL');
  await release();

  const both = await Promise.all(oneTo(2).map(() => site.run(['rebuild', 'daily-standings']).exit));
  expect(both.map(({ code }) => code)).toEqual([0, 0]);
  expect(pointsById(await standings(server))).toEqual(expected);
  expect(await site.sql("SELECT FROM pg_tables WHERE tablename ~ 'replayed'")).toEqual([[]]);
});

it('says what an audit could not check on a database that takes no writes', async () => {
  const site = await newSite();
  const server = await site.start();
  await play([server], 1);
  await standings(server);
  await server.stop();
  await site.sql(`ALTER DATABASE ${site.name} SET default_transaction_read_only = on`);
  expect(await site.run(['audit', '--all']).exit).toEqual({
    code: 0,
    output: expect.stringMatching(/0 with findings.\ndaily-standings: not checked.* read-only/),
  });
});
