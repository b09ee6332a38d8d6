import { expect, it } from '@jest/globals';
import { project, withDatabase } from '../../../test/kit/database.js';
import { wait } from '../../games/domain/scenario.fixture.js';
import { given, guess, start, TWO } from '../domain/contest.fixture.js';
import { GetHintHistory, GetHintHistoryHandler } from '../queries/get-hint-history.js';
import { AttemptRow, HintHistoryProjection } from './hint-history.projection.js';

let database;
withDatabase((opened) => (database = opened));

it('keeps one contest’s attempts in the order of its log, a last miss with no hint', async () => {
  const rules = { order: 'SIMULTANEOUS', maxAttempts: 2 };
  const play = given(
    { ...TWO, rules },
    start(1),
    start(2),
    wait(5),
    guess('7029', 2),
    guess('1234', 1),
    guess('1234', 2),
  );
  const rows = await project(
    database,
    new HintHistoryProjection(),
    AttemptRow,
    play,
    given({}, start(), guess('1234')),
  );

  const found = await new GetHintHistoryHandler(rows, {} as never).execute(
    new GetHintHistory({ gameId: play.gameId }),
  );
  expect(found?.attempts).toEqual([
    { seat: 2, playerName: 'Grace', number: 1, guess: '7029', hint: { correct: 2, misplaced: 2 }, madeAt: 5 },
    { seat: 1, playerName: 'Ada', number: 1, guess: '1234', hint: { correct: 1, misplaced: 2 }, madeAt: 5 },
    { seat: 2, playerName: 'Grace', number: 2, guess: '1234', hint: null, madeAt: 5 },
  ]);
});
