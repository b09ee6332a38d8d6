import { expect, it } from '@jest/globals';
import { oneTo, outcome, tally } from '../kit/client.js';
import { failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { answers, stock } from '../kit/stock.js';

const newSite = withSites();

const UNUSUAL = {
  DateStyle: 'SQL, DMY',
  IntervalStyle: 'sql_standard',
  TimeZone: 'Asia/Kathmandu',
  default_transaction_isolation: 'serializable',
  default_transaction_deferrable: 'on',
  extra_float_digits: '-15',
  bytea_output: 'escape',
  array_nulls: 'off',
  standard_conforming_strings: 'off',
  transform_null_equals: 'on',
  quote_all_identifiers: 'on',
  client_encoding: 'LATIN1',
  lock_timeout: '1ms',
  plan_cache_mode: 'force_generic_plan',
};

async function unusualSite() {
  const site = await newSite();
  const changes = Object.entries(UNUSUAL).map(
    ([name, value]) => `ALTER DATABASE ${site.name} SET ${name} = '${value}'`,
  );
  expect(await site.sql(...changes)).toEqual(changes.map(() => []));
  return site;
}

it('gives the same results whatever the defaults of the database', async () => {
  const site = await unusualSite();
  const server = await site.start();
  const { gameIds } = await stock(server);
  gameIds.push((await server.playing({ names: ["Zoë 牛 \\'"] })).gameId);
  const seenOn = async (node) => [
    await answers(node, gameIds),
    await Promise.all(gameIds.map((gameId) => node.events(gameId))),
    (await site.run(['backup']).fed()).stdout,
    (await site.run(['export', gameIds[0]]).fed()).stdout,
  ];
  const unusual = await seenOn(server);
  expect(await site.run(['audit', '--all']).exit).toMatchObject({ code: 0 });
  expect(await site.run(['rebuild']).exit).toMatchObject({ code: 0 });

  await site.sql(`ALTER DATABASE ${site.name} RESET ALL`);
  expect(unusual).toEqual(await seenOn(await site.spawn()));
});

it('takes every command of two nodes on one game, though the default is serializable', async () => {
  const site = await unusualSite();
  const nodes = await Promise.all([site.start(), site.spawn()]);
  const names = ['A', 'B', 'C', 'D'];
  const rules = { order: 'SIMULTANEOUS', maxAttempts: 30 };
  const { players } = await nodes[0].register({ names, secrets: names.map(() => '5314'), rules });
  for (const player of players) await nodes[0].start(player);
  const guesses = oneTo(80).map((each) => nodes[each % 2]?.guess(players[each % 4], '1234'));
  expect(tally(await Promise.all(guesses.map(outcome)))).toEqual({ accepted: 80 });
});

it('refuses a database whose encoding cannot hold every name, and creates nothing in it', async () => {
  const site = await newSite();
  const name = `${site.name}_latin`;
  await site.sql(`CREATE DATABASE ${name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`);
  const env = { DATABASE_URL: site.url.replace(site.name, name) };
  const exits = [await site.run(['serve'], env).exit, await site.run(['backup'], env).exit];
  await site.sql(`DROP DATABASE ${name}`);
  expect(exits).toMatchObject([failure(/encoded in LATIN1.*ENCODING 'UTF8'/), failure(/no games/)]);
});

it.each([
  ['off', 'on'],
  ['local', 'local'],
  ['remote_apply', 'remote_apply'],
])('commits a move, where synchronous_commit is %s, with %s', async (given, used) => {
  const site = await (await newSite()).migrate();
  await site.sql(
    `ALTER DATABASE ${site.name} SET synchronous_commit = ${given}`,
    "ALTER TABLE events ADD used text DEFAULT current_setting('synchronous_commit')",
  );
  await (await site.start()).playing();
  expect(await site.sql('SELECT DISTINCT used FROM events')).toEqual([[{ used }]]);
});
