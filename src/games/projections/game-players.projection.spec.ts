import { expect, it } from '@jest/globals';
import { given, join, start, TWO } from '../../contest/domain/contest.fixture.js';
import { GamePlayersProjection, nameKey } from './game-players.projection.js';

const seatsIn = ({ history }) =>
  history.map((game) => new GamePlayersProjection().rows(game).map((row) => [row.seat, row.nameKey]));

it('writes each player once, as they sit down, under a key that ignores case', () => {
  expect(seatsIn(given(TWO, start(), join('Straße')))).toEqual([
    [
      [1, nameKey('ADA')],
      [2, nameKey('grace')],
    ],
    [],
    [[3, nameKey('STRASSE')]],
  ]);
});

it('writes nobody of an unlisted game', () => {
  expect(seatsIn(given({ listed: false }, join('Grace')))).toEqual([[], []]);
});
