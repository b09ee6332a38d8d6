import { expect, it } from '@jest/globals';
import { operatorOf, WITH_ADMIN } from '../kit/feed.js';
import { newPlayer } from '../kit/players.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();

async function wall(server, filter = {}) {
  const updates = server.subscribe(
    'subscription ($filter: GameFilter) { gamesUpdated(filter: $filter) { gameId game { version status } } }',
    { filter },
  );
  // The subscription is open once later operations on its socket have been answered.
  await server.askOverSocket('{ serverTime }');
  await server.askOverSocket('{ serverTime }');
  const reaches = ({ gameId }, version) =>
    updates.find((each) => each.gameId === gameId && (each.game?.version ?? null) === version);
  return { ...updates, reaches, ids: () => [...new Set(updates.values.map(({ gameId }) => gameId))] };
}

it('gives every change to the listed games that fit, and the one that ends a game', async () => {
  const server = await (await newSite()).start();
  const all = await wall(server);
  const narrow = await wall(server, { kind: 'CONTEST', status: 'IN_PROGRESS', playerName: ' ADA' });
  await server.playing({ listed: false });
  const others = [await server.startPairs(), await server.register({ names: ['Grace'] })];
  const game = await server.playing();
  await server.guess(game.host, '1234');
  for (const each of [all, narrow]) await each.reaches(game, 3);
  const { contest } = await server.guess(game.host, '5314');
  for (const each of [all, narrow])
    expect((await each.reaches(game, contest.version)).game.status).toBe('FINISHED');
  expect(all.ids().sort()).toEqual([...others, game].map(({ gameId }) => gameId).sort());
  expect(narrow.ids()).toEqual([game.gameId]);
});

it('tells of each removal, and then of nothing in a hidden game', async () => {
  const server = await (await newSite()).start(WITH_ADMIN);
  const setHidden = (id, hidden) => operatorOf(server).library.setHidden({ id, hidden });
  const rude = await newPlayer(server, 'Rude');
  const [erased, own, joined] = [await server.register(), await rude.playing(), await server.register()];
  const unlisted = [await server.register({ listed: false }), await rude.register({ listed: false })];
  const all = await wall(server);

  await server.admin.erase(unlisted[0].gameId);
  await server.admin.erase(erased.gameId);
  await setHidden(rude.id, true);
  await rude.join(joined, 'Rude');
  for (const game of [erased, own, joined]) await all.reaches(game, null);

  all.values.length = 0;
  await rude.guess(own.host, '1234');
  const later = await rude.register();
  const last = await server.register();
  await all.reaches(last, 1);
  // The hiding and the join may each tell of that game's removal.
  const told = all.values.filter(({ gameId, game }) => game || gameId !== joined.gameId);
  expect(told.map(({ gameId }) => gameId)).toEqual([last.gameId]);

  await setHidden(rude.id, false);
  await Promise.all([all.reaches(own, 3), all.reaches(joined, 2), all.reaches(later, 1)]);
  for (const { gameId } of unlisted) expect(all.ids()).not.toContain(gameId);
});
