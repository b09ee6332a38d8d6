import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { outcome } from '../kit/client.js';
import { operatorOf, wholeFeed, WITH_ADMIN } from '../kit/feed.js';
import { EVERY_LIST, listsWith, rankedPlayer } from '../kit/hiding.js';
import { newPlayer, openDates, seated, solveDaily, standings } from '../kit/players.js';
import { withSites } from '../kit/site.js';
import { newTournament } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const started = async () => (await newSite()).start(WITH_ADMIN);
const setHidden = (server, id, hidden = true) => operatorOf(server).library.setHidden({ id, hidden });
const gone = (server, name) => until(async () => (await listsWith(server, name)).length === 0);
const back = (server, name) =>
  until(async () => (await listsWith(server, name)).length === EVERY_LIST.length);

it('takes a player off every list, live, closes the ranks up, and puts them back', async () => {
  const server = await started();
  const [rude] = [await rankedPlayer(server, 'Rude'), await rankedPlayer(server, 'Ada')];
  await back(server, 'Rude');
  const before = [
    await standings(server),
    await server.library.leaderboard(),
    await server.transcript(rude.gameId),
  ];
  const tops = [
    'leaderboardChanged { rank playerName }',
    `dailyStandingsChanged(period: "${openDates()[0]}") { rank player { name } }`,
  ].map((field) => server.subscribe(`subscription { ${field} }`));
  expect(await Promise.all(tops.map(async (top) => (await top.first()).length))).toEqual([4, 2]);

  expect(await setHidden(server, rude.id.toUpperCase())).toEqual({ id: rude.id, hidden: true });
  await gone(server, 'Rude');
  expect(await listsWith(server, 'Ada')).toEqual(EVERY_LIST);
  expect(
    await Promise.all(tops.map((top) => top.find((rows) => !JSON.stringify(rows).includes('Rude')))),
  ).toEqual([[1, 2].map((rank) => ({ rank, playerName: 'Ada' })), [{ rank: 1, player: { name: 'Ada' } }]]);
  expect([await server.library.player(rude.id), await seated(server, rude.gameId)]).toEqual([null, [null]]);
  expect(await rude.library.player(rude.id)).toMatchObject({ name: 'Rude' });
  expect((await server.transcript(rude.gameId)).events).toEqual(before[2].events);

  await setHidden(server, rude.id, false);
  await back(server, 'Rude');
  expect([await standings(server), await server.library.leaderboard()]).toEqual(before.slice(0, 2));
});

it('lets a hidden player play, and hides what they play or join from then on', async () => {
  const server = await started();
  const idle = await newPlayer(server, 'Rude');
  await setHidden(server, idle.id);
  const shared = await server.register({ names: ['Grace'] });
  await idle.join(shared, 'Rude');
  await idle.startPairs({ name: 'Rude' });
  await solveDaily(idle);
  await rankedPlayer(server, 'Ada');
  await back(server, 'Ada');
  expect([await listsWith(server, 'Rude'), await listsWith(server, 'Grace')]).toEqual([[], []]);
  expect((await idle.library.myGames()).nodes).toHaveLength(3);

  // The name stays in the game that they shared.
  await idle.library.deletePlayer();
  await until(async () => (await server.library.erasure(idle.id)) && (await standings(server)).length === 1);
  expect((await server.contest(shared.gameId)).playerNames).toEqual(['Grace', 'Rude']);
  expect(await listsWith(server, 'Rude')).toEqual([]);
});

it('hides one game, and leaves its player the rest', async () => {
  const server = await started();
  const ada = await rankedPlayer(server, 'Ada');
  await setHidden(server, ada.gameId);
  expect(await listsWith(server, 'Ada')).toEqual(expect.arrayContaining(['games', 'leaderboard']));
  expect(JSON.stringify(await server.library.games())).not.toContain(ada.gameId);
  await setHidden(server, ada.gameId);
  const hidings = async () =>
    (await wholeFeed(operatorOf(server), { scope: 'ALL' })).filter(
      ({ streamType }) => streamType === 'HIDING',
    );
  await until(async () => (await hidings()).length > 0);
  expect(await hidings()).toMatchObject([{ type: 'TargetHidden', data: { targetId: ada.gameId } }]);

  const [{ gameId }] = await ada.library.dailies(ada.id, openDates()[0]);
  await setHidden(server, gameId);
  await gone(server, 'Ada');
});

it('is for the operator alone, and for games and players alone', async () => {
  const server = await started();
  const cup = await newTournament(server);
  const input = { id: cup.organiser.id, hidden: true };
  expect([
    await outcome(server.library.setHidden(input)),
    await outcome(cup.organiser.library.setHidden(input)),
  ]).toEqual(['FORBIDDEN', 'FORBIDDEN']);
  for (const id of [randomUUID(), 'Ada', cup.id])
    await expect(setHidden(server, id)).rejects.toThrow('No game or player has that id.');
  expect(await server.library.player(input.id)).not.toBeNull();
});
