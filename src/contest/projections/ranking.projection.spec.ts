import { expect, it } from '@jest/globals';
import { project, withDatabase } from '../../../test/kit/database.js';
import { wait } from '../../games/domain/scenario.fixture.js';
import { forfeit, given, guess, join, start, TWO } from '../domain/contest.fixture.js';
import { RankingProjection, RankingRow } from './ranking.projection.js';

let database;
withDatabase((opened) => (database = opened));

it('keeps one row for each seat, as its latest event left it', async () => {
  const play = given(
    TWO,
    start(),
    guess('1234'),
    wait(1500),
    guess('5314'),
    join('Alan'),
    join('Zoë'),
    forfeit(3),
    start(2),
    guess('1234', 2),
  );
  const rows = await project(database, new RankingProjection(), RankingRow, play, given({}));

  expect(await rows.find({ where: { gameId: play.gameId }, order: { seat: 'ASC' } })).toMatchObject([
    { seat: 1, playerName: 'Ada', status: 'SOLVED', attemptCount: 2, elapsedMs: 1500 },
    { seat: 2, playerName: 'Grace', status: 'PLAYING', attemptCount: 1, elapsedMs: null },
    { seat: 3, playerName: 'Alan', status: 'FORFEITED', attemptCount: 0, elapsedMs: null },
    { seat: 4, playerName: 'Zoë', status: 'WAITING', attemptCount: 0, elapsedMs: null },
  ]);
});
