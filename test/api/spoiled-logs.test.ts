import { expect, it } from '@jest/globals';
import { outcome } from '../kit/client.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();

const SPOILS = ["type = 'Nonsense'", "data = '{}'", `data = data || '{"seat": 9}'`];

it('fails a game whose log does not fold, names it in the log, and serves every other', async () => {
  const site = await newSite();
  const before = await site.start();
  const sound = await before.playing();
  const spoiled = await Promise.all(SPOILS.map(() => before.playing()));
  await before.stop();
  const [, ...updates] = await site.sql(
    'ALTER TABLE events DISABLE TRIGGER USER',
    ...spoiled.map(
      ({ gameId }, index) => `UPDATE events SET ${SPOILS[index]} WHERE game_id = '${gameId}' AND version = 2`,
    ),
    'ALTER TABLE events ENABLE TRIGGER USER',
  );
  expect(updates).toEqual([[], [], [], []]);

  const server = await site.start({ COWBELL_LOG_LEVEL: 'debug' });
  const { nodes } = await server.ask('{ games(first: 1) { nodes { id status playerNames } } }');
  expect(nodes).toMatchObject([{ id: sound.gameId }]);

  const [lobby, feed] = [await server.followLobby(), server.follow(sound.gameId)];
  for (const { gameId, host } of spoiled) {
    const uses = [server.contest(gameId), server.guess(host, '1234')];
    expect(await Promise.all(uses.map(outcome))).toEqual(Array(2).fill('INTERNAL_SERVER_ERROR'));
    expect(await server.audit(gameId)).toMatchObject({ valid: false });
    expect(server.output()).toContain(`The log of game ${gameId} is spoiled`);
  }
  expect(server.output()).toMatch(/"stack":\["[^"]*src\/event-sourcing\/stream-types\.ts:\d+/);
  await server.guess(sound.host, '5314');
  await lobby.find(({ gameId, status }) => gameId === sound.gameId && status === 'FINISHED');
  expect(await feed.all()).toHaveLength(5);
});
