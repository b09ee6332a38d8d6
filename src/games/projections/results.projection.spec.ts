import { expect, it } from '@jest/globals';
import { project, withDatabase } from '../../../test/kit/database.js';
import { forfeit, given, guess, start, TWO } from '../../contest/domain/contest.fixture.js';
import { given as duel, resign } from '../../duel/domain/duel.fixture.js';
import { tally } from '../queries/get-statistics.js';
import { nameKey } from './game-players.projection.js';
import { ResultRow, ResultsProjection } from './results.projection.js';

let database;
withDatabase((opened) => (database = opened));

it('counts each seat of a ranked game once, as it ends, for everyone and by name', async () => {
  const ranked = given({ names: ['Ada', 'Grace', 'Alan'] }, start(), guess('9876'), forfeit(2));
  const results = await project(
    database,
    new ResultsProjection(),
    ResultRow,
    ranked,
    given(TWO, forfeit(1)),
    duel({ computerSecret: null }, resign),
  );

  const [won, forfeited, resigned] = [
    { kind: 'CONTEST', won: true, guesses: 1, count: 1 },
    { kind: 'CONTEST', won: false, guesses: 0, count: 1 },
    { kind: 'DUEL', won: false, guesses: 0, count: 1 },
  ];
  expect(new Set(await tally(results, {}))).toEqual(new Set([won, forfeited, resigned]));
  expect(new Set(await tally(results, { nameKey: nameKey('ADA') }))).toEqual(new Set([won, resigned]));
});
