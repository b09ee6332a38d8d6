import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { buildSchema } from 'graphql';
import { createClient } from '../../src/lib/client.js';
import { wholeContest, wholeDuel, wholePairs } from '../kit/plays.js';
import { withSites } from '../kit/site.js';
import { solve } from '../kit/solver.js';

const newSite = withSites();

it('has a method for every query, mutation and subscription', () => {
  const schema = buildSchema(readFileSync('dist/schema.graphql', 'utf8'));
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const fields = roots.flatMap((root) => Object.keys(root?.getFields() ?? {}));
  const client = createClient({ url: 'http://127.0.0.1:4000/graphql' });
  expect(fields.length).toBeGreaterThan(70);
  expect(fields.filter((field) => typeof client[field] !== 'function')).toEqual([]);
});

it('reads games and lists', async () => {
  const server = await (await newSite()).start();
  const { library } = server;
  const [{ gameId, hostToken }, duel, pairs] = [
    await wholeContest(server),
    await wholeDuel(server),
    await wholePairs(server),
  ];
  await solve(server, (await server.register({ names: ['Ranked'] })).host);
  expect(await library.contest(gameId, { atVersion: 1 })).toMatchObject({ version: 1 });
  expect(await library.duel(duel.gameId)).toMatchObject({ winner: 'PLAYER' });
  expect(await library.pairs(pairs.gameId)).toMatchObject({ outcome: 'WON' });
  expect(await library.hintHistory(gameId, { seat: 2 })).toMatchObject([
    { guess: '7029' },
    { guess: '1234' },
  ]);
  expect(await library.review(gameId, { seat: 1 })).toMatchObject([{ guess: '1234' }, { guess: '5314' }]);
  expect(await library.viewer(gameId, { token: hostToken })).toMatchObject({ isHost: true });
  expect(await library.audit(gameId)).toMatchObject({ valid: true });
  expect(await library.ranking(gameId)).toMatchObject([{ playerName: 'Ada' }, {}, {}]);
  expect(await library.seatedPlayers(gameId)).toEqual([null, null, null]);
  expect((await library.events(gameId, { afterVersion: 1 }))[0]).toMatchObject({ version: 2 });
  expect(await library.games({ filter: { kind: 'DUEL' } })).toMatchObject({
    nodes: [{ gameId: duel.gameId }],
  });
  expect(await library.leaderboard()).toMatchObject({ nodes: [{ rank: 1, playerName: 'Ranked' }] });
  expect(await library.statistics({ playerName: 'Ranked' })).toMatchObject({ contestTurns: 1 });
});

it('follows games and lists', async () => {
  const server = await (await newSite()).start();
  const { library } = server;
  const { gameId, host } = await server.register();
  const next = async (values) => (await values.next()).value;
  const lists = [library.gamesUpdated(), library.lobbyChanged()];
  const firsts = Promise.all(lists.map(next));
  const [game, ranking, top] = [
    library.gameUpdated(gameId),
    library.rankingChanged(gameId),
    library.leaderboardChanged(),
  ];
  expect([await next(game), await next(ranking), await next(top)]).toMatchObject([
    { version: 1 },
    [{ status: 'WAITING' }],
    [],
  ]);

  await solve(server, host);
  expect(await firsts).toMatchObject([{ game: { gameId } }, { gameId }]);
  expect(await next(top)).toMatchObject([{ playerName: 'Ada' }]);
  for await (const each of game) expect(each.version).toBeGreaterThan(1);
  await server.rematch(host);
  expect(await next(library.rematchOffered(gameId))).toMatchObject({ playerNames: ['Ada'] });
  await Promise.all([...lists, ranking, top].map((values) => values.return()));
});
