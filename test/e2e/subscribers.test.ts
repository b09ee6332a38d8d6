import { expect, it } from '@jest/globals';
import { failDaily, newPlayer, standings } from '../kit/players.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();

it('lists dead letters and tries them again, with a server and without', async () => {
  const site = await newSite();
  const server = await site.start();
  await site.sql('ALTER TABLE daily_results ADD CONSTRAINT some_points CHECK (points > 0)');
  const { gameId } = await failDaily(await newPlayer(server));
  await standings(server);

  expect(await site.run(['subscribers']).exit).toEqual({
    code: 1,
    output: expect.stringMatching(
      new RegExp(`\ndaily-standings +5 +0 +1\n.*has parked ${gameId} at position 4.*some_points`, 's'),
    ),
  });
  expect(await site.run(['audit', '--all']).exit).toEqual({
    code: 1,
    output: expect.stringContaining('daily-standings: 1 stream cannot be counted'),
  });
  const again = await site.run(['subscribers', '--retry', '--json']).fed();
  expect([again.code, JSON.parse(again.stdout)[0]]).toEqual([
    1,
    {
      name: 'daily-standings',
      checkpoint: 5,
      lag: 0,
      deadLetters: [{ streamId: gameId, positions: [4], reason: expect.stringContaining('23514') }],
    },
  ]);

  await server.stop();
  await site.sql('ALTER TABLE daily_results DROP CONSTRAINT some_points');
  expect(await site.run(['subscribers', '--retry']).exit).toEqual({
    code: 0,
    output: expect.stringContaining('Cleared 1 dead letter, and left 0.'),
  });
  expect(await standings(await site.start())).toHaveLength(1);
});
