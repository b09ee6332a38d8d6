import { expect, it } from '@jest/globals';
import pg from 'pg';
import { SIGNING_KEYS_LOCK } from '../../src/database/advisory-locks.js';
import { outcome } from '../kit/client.js';
import { sixtyGuessesAtOnce } from '../kit/races.js';
import { kidIn, kidsOf, receiptOf, signerOf } from '../kit/signing.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();

/** Holds an advisory lock until it is told to let go. */
async function hold(site, key) {
  const client = new pg.Client(site.url);
  await client.connect();
  await client.query(`SELECT pg_advisory_lock(${key})`);
  return () => client.end();
}

it('brings up two nodes at once on an empty database, which then serve one game', async () => {
  const site = await newSite();
  const [one, two] = await Promise.all([site.spawn(), site.spawn()]);
  const [runs] = await site.sql('SELECT DISTINCT count(*)::integer FROM migrations GROUP BY name');
  expect(runs).toEqual([{ count: 1 }]);

  expect([await signerOf(one)]).toEqual(await kidsOf(two));
  expect([await signerOf(two)]).toEqual(await kidsOf(one));

  await sixtyGuessesAtOnce([one, two]);

  const { gameId, host } = await one.playing();
  const feed = two.follow(gameId);
  await feed.first();
  const { attempt } = await one.guess(host, '5314', { commandId: 'one' });
  expect(await feed.all()).toEqual(await one.events(gameId));
  expect((await two.guess(host, '5314', { commandId: 'one' })).attempt).toEqual(attempt);
});

it('makes one key when two nodes find none at once, and has a running node take up a newer one', async () => {
  const site = await (await newSite()).migrate();
  const release = await hold(site, SIGNING_KEYS_LOCK);
  const starting = Promise.all([site.spawn(), site.spawn()]);
  const waiting =
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
  await until(
    async () => (await site.sql(`${waiting} AND query LIKE '%${SIGNING_KEYS_LOCK}%'`))[0].length === 2,
  );
  await release();
  const [one, two] = await starting;
  const [first] = await kidsOf(one);
  expect([await signerOf(one), await signerOf(two), await kidsOf(two)]).toEqual([first, first, [first]]);

  const newer = await signerOf(await site.start({ COWBELL_RETIRED_KEYS: first }));
  const { gameId } = await one.register();
  await until(async () => kidIn(await receiptOf(one, gameId)) === newer);
});

it('judges a move by the stored log, and not by what its node last saw of the game', async () => {
  const site = await newSite();
  const [one, two] = await Promise.all([site.start(), site.spawn()]);
  const { gameId, host } = await one.playing();
  const numberOf = async (node, guess) => (await node.guess(host, guess)).attempt.number;
  const backup = (await site.run(['backup']).fed()).stdout;
  expect([await numberOf(one, '1234'), await numberOf(two, '5678'), await numberOf(one, '9012')]).toEqual([
    1, 2, 3,
  ]);

  // The log goes back, and then grows to the same length with other moves.
  await site.run(['erase', gameId]).exit;
  await site.run(['restore', '-', '--include-erased']).fed(backup);
  for (const guess of ['2345', '6789', '1023']) await two.guess(host, guess);
  const { contest } = await one.guess(host, '5314');
  expect(contest.turns[0].attempts.map(({ guess }) => guess)).toEqual(['2345', '6789', '1023', '5314']);
  expect(await one.audit(gameId)).toMatchObject({ valid: true });
});

it('tells other nodes which game has changed', async () => {
  const site = await newSite();
  const server = await site.start();
  const listener = new pg.Client(site.url);
  const heard: string[] = [];
  await listener.on('notification', ({ payload = '' }) => heard.push(payload)).connect();
  await listener.query('LISTEN cowbell');
  const { gameId } = await server.register();
  expect(await until(() => heard[0])).toContain(gameId);
  await listener.end();
});

it('misses neither when a slow transaction commits after a later one', async () => {
  const site = await newSite();
  const server = await site.start();
  await site.sql(`
    CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS $$
    BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NULL; END $$;
    CREATE TRIGGER dawdle AFTER INSERT ON standings FOR EACH ROW
    WHEN (NEW.player_name = 'Slow') EXECUTE FUNCTION dawdle()`);
  const lobby = await server.followLobby();
  const release = await hold(site, 7);

  const slow = server.register({ names: ['Slow'] });
  await until(
    async () =>
      (await site.sql("SELECT FROM pg_locks WHERE locktype = 'advisory' AND objid = 7 AND NOT granted"))[0]
        .length,
  );
  await server.register({ names: ['Quick'] });
  await lobby.first();
  await release();
  await slow;

  await lobby.find(({ playerNames }) => playerNames[0] === 'Slow');
  expect(lobby.values).toMatchObject([{ playerNames: ['Quick'] }, { playerNames: ['Slow'] }]);
  expect((await server.ask('{ games { nodes { playerNames } } }')).nodes).toEqual(
    lobby.values.map(({ playerNames }) => ({ playerNames })),
  );
});

it('plays other games while one is locked elsewhere, and that one afterwards', async () => {
  const site = await newSite();
  const server = await site.start();
  const [locked, free] = [await server.playing(), await server.playing()];
  const release = await hold(site, `hashtextextended('${locked.gameId}', 0)`);

  const waiting = server.guess(locked.host, '1234');
  expect((await server.guess(free.host, '1234')).attempt.number).toBe(1);
  expect(await server.hintHistory(locked.gameId)).toEqual([]);
  await release();
  expect((await waiting).attempt.number).toBe(1);
});

it('says UNAVAILABLE while the database is away, and then carries on, feeds and all', async () => {
  const site = await newSite();
  const server = await site.start();
  const { gameId, host } = await server.playing();
  const feed = server.follow(gameId);
  await feed.first();

  await site.allowConnections(false);
  expect(await outcome(server.guess(host, '5314', { commandId: 'one' }))).toBe('UNAVAILABLE');
  expect(await outcome(server.ranking(gameId))).toBe('UNAVAILABLE');
  expect((await fetch(new URL('/readyz', server.url))).status).toBe(503);

  await site.allowConnections(true);
  expect((await server.guess(host, '5314', { commandId: 'one' })).attempt.number).toBe(1);
  expect(await feed.all()).toEqual(await server.events(gameId));
});
