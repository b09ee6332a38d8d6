import { expect, it } from '@jest/globals';
import { listsWith, rankedPlayer } from '../kit/hiding.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();

it('hides on every node at once', async () => {
  const site = await newSite();
  const nodes = await Promise.all([site.spawn(), site.spawn()]);
  const rude = await rankedPlayer(nodes[0], 'Rude');
  const tops = nodes.map((node) => node.subscribe('subscription { leaderboardChanged { playerName } }'));
  const walls = nodes.map((node) => node.subscribe('subscription { gamesUpdated { gameId game { id } } }'));
  for (const top of tops) expect(await top.first()).toHaveLength(2);

  expect((await site.run(['hide', rude.id]).exit).code).toBe(0);
  for (const top of tops) await top.find((rows) => rows.length === 0);
  for (const wall of walls) await wall.find(({ gameId, game }) => gameId === rude.gameId && !game);
  for (const node of nodes) await until(async () => (await listsWith(node, 'Rude')).length === 0);
});
