import { expect, it } from '@jest/globals';
import { project, withDatabase } from '../../../test/kit/database.js';
import { forfeit, given, guess, join, start } from '../../contest/domain/contest.fixture.js';
import { GameListProjection, GameRow } from './game-list.projection.js';

let database;
withDatabase((opened) => (database = opened));

it('writes a listed game when it is created, joined and ended, and at no other event', () => {
  const { history } = given({}, start(), join('Grace'), guess('9876'), forfeit(2));
  const written = history.filter((game) => new GameListProjection().rows(game).length > 0);
  expect(written.map(({ event }) => event.type)).toEqual([
    'PlayersRegistered',
    'PlayerJoined',
    'ContestEnded',
  ]);
});

it('keeps listed games with their present status', async () => {
  const [live, over] = [given({}), given({}, forfeit())];
  const rows = await project(
    database,
    new GameListProjection(),
    GameRow,
    live,
    over,
    given({ listed: false }),
  );

  expect(await rows.find({ order: { gameId: 'ASC' } })).toMatchObject([
    { gameId: live.gameId, status: 'IN_PROGRESS' },
    { gameId: over.gameId, status: 'FINISHED' },
  ]);
});
