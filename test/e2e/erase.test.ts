import { expect, it } from '@jest/globals';
import { outcome } from '../kit/client.js';
import { failure } from '../kit/process.js';
import { ON_POSTGRES, withSites } from '../kit/site.js';
import { solve } from '../kit/solver.js';
import { everyRow } from '../kit/stock.js';

const newSite = withSites();

it('takes a live game out of the log, every read model and the feeds of every node, and touches no other', async () => {
  const site = await newSite();
  const nodes = await Promise.all(ON_POSTGRES ? [site.start(), site.spawn()] : [site.start()]);
  const [server] = nodes;
  const [abusive, other] = [await server.register({ names: ['Mallory', 'Grace'] }), await server.register()];
  for (const { players } of [abusive, other]) await solve(server, players[0]);
  const { gameId } = abusive;
  const watching = nodes.map((node) => ({
    node,
    top: node.subscribe('subscription { leaderboardChanged { playerName } }'),
    feeds: [
      node.follow(gameId),
      node.subscribe(`subscription { gameUpdated(gameId: "${gameId}") { version } }`),
      node.subscribe(`subscription { rankingChanged(gameId: "${gameId}") { seat } }`),
    ],
  }));
  for (const { top, feeds } of watching) await Promise.all([top, ...feeds].map((feed) => feed.first()));
  const kept = await server.transcript(other.gameId);

  expect(await site.run(['erase', ` ${gameId.toUpperCase()}`]).exit).toEqual({
    code: 0,
    output: expect.stringContaining(`Erased game ${gameId} from `),
  });

  for (const { node, top, feeds } of watching) {
    for (const feed of [node.follow(gameId), ...feeds])
      expect(await outcome(feed.all())).toBe('GAME_NOT_FOUND');
    expect(await top.find(({ length }) => length === 1)).toEqual([{ playerName: 'Ada' }]);
    for (const query of ['contest', 'transcript', 'hintHistory', 'ranking', 'audit'])
      expect(await node[query](gameId)).toBeNull();
    expect(await outcome(node.start(abusive.players[1]))).toBe('GAME_NOT_FOUND');
    expect((await node.ask('{ games { nodes { gameId } } }')).nodes).toEqual([{ gameId: other.gameId }]);
    expect((await node.statistics('Mallory')).contestTurns).toBe(0);
  }
  expect(await server.transcript(other.gameId)).toEqual(kept);
  expect(await site.run(['erase', gameId]).exit).toEqual(failure(/There is no game/));

  await Promise.all(nodes.map((node) => node.stop()));
  const rows = (await everyRow(site)).flat().map(({ row }) => row);
  expect(JSON.stringify(rows)).toContain(other.gameId);
  expect(JSON.stringify(rows)).not.toMatch(/Mallory|Grace/);
  // Only the feed's positions still have its id.
  expect(rows.filter((row) => row.game_id === gameId && !row.position)).toEqual([]);

  // With no server, too. And the log is as closed to change as it was.
  expect((await site.run(['erase', other.gameId]).exit).code).toBe(0);
  expect(await site.sql('SELECT FROM events', 'DELETE FROM events')).toEqual([
    [],
    expect.stringContaining('append-only'),
  ]);
});
