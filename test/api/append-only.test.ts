import { expect, it } from '@jest/globals';
import { withSites } from '../kit/site.js';

const newSite = withSites();

it('refuses to change or remove an event, even in SQL', async () => {
  const site = await newSite();
  const server = await site.start();
  await server.playing();
  await server.stop();
  const refused = expect.stringContaining('append-only');
  expect(
    await site.sql(
      "UPDATE events SET type = 'x'",
      'DELETE FROM events',
      'TRUNCATE events',
      'SELECT count(*)::integer FROM events',
    ),
  ).toEqual([refused, refused, refused, [{ count: 2 }]]);
});
