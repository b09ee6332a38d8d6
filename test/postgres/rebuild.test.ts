import { expect, it } from '@jest/globals';
import pg from 'pg';
import { withSites } from '../kit/site.js';
import { answers, EMPTY_READ_MODELS, stock } from '../kit/stock.js';
import { until } from '../kit/until.js';

const newSite = withSites();

it('waits for a game that is locked, and can be killed half-way and run again', async () => {
  const site = await newSite();
  const server = await site.start();
  const { gameIds } = await stock(server);
  const before = await answers(server, gameIds);
  await site.sql(EMPTY_READ_MODELS);

  // As a node would, in the middle of a move. The game is in the second batch.
  const node = new pg.Client(site.url);
  await node.connect();
  await node.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [gameIds.toSorted()[30]]);
  const rebuild = site.run(['rebuild']);
  await until(async () => (await site.sql('SELECT 1 FROM games'))[0].length === 49);
  await rebuild.stop('SIGKILL');
  await node.end();

  expect(await site.run(['rebuild']).exit).toEqual({
    code: 0,
    output: expect.stringContaining('11 repaired, 49 already right'),
  });
  expect(await answers(server, gameIds)).toEqual(before);
});
