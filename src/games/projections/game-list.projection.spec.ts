import { expect, it } from '@jest/globals';
import { project, withDatabase } from '../../../test/kit/database.js';
import { forfeit, given, guess, join, start } from '../../contest/domain/contest.fixture.js';
import { GameListProjection, GameRow } from './game-list.projection.js';

let database;
withDatabase((opened) => (database = opened));

it('writes a listed game when it is created, joined and ended, and at no other event', () => {
  const { history } = given({}, start(), join('Grace'), guess('9876'), forfeit(2));
  const written = history.filter((game) => new GameListProjection(database).rows(game).length > 0);
  expect(written.map(({ event }) => event.type)).toEqual([
    'PlayersRegistered',
    'PlayerJoined',
    'ContestEnded',
  ]);
});

it('finds listed games by their present status', async () => {
  const list = new GameListProjection(database);
  const [live, over] = [given({}), given({}, forfeit())];
  await project(database, list, GameRow, live, over, given({ listed: false }));

  expect(await list.search({}, null, 10)).toEqual([over.gameId, live.gameId]);
  expect(await list.search({ status: 'IN_PROGRESS' }, null, 10)).toEqual([live.gameId]);
});
