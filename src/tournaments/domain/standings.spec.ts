import { expect, it } from '@jest/globals';
import { standingsOf, standingsTable } from './standings.js';
import {
  admit,
  givenTwo,
  join,
  open,
  reissue,
  remove,
  rename,
  takeOver,
  turn,
  wholeRound,
} from './tournament.fixture.js';

const ranks = (standings) =>
  standings.map(({ rank, name, points, elapsedMs }) => [rank, name, points, elapsedMs]);

it('adds up each entrant’s rounds, and ranks by points, then time in solved turns, with ties by entrant', () => {
  const { state } = givenTwo(
    ['Alan', 'Edsger', 'Barbara'].map(join),
    wholeRound(1, turn(4, 5, 900), turn(3, 5, 400), turn(2, 1, 9000), turn(1, 10, 50, 'FAILED')),
    wholeRound(2, turn(1, 5, 1000), turn(3, 2, 70, 'FORFEITED'), turn(5, 5, 900)),
  );
  expect(ranks(standingsOf(state))).toEqual([
    [1, 'Grace', 10, 9000],
    [2, 'Alan', 6, 400],
    [3, 'Edsger', 6, 900],
    [3, 'Barbara', 6, 900],
    [5, 'Ada', 6, 1000],
  ]);
});

it('counts the results of an unscored round as they come', () => {
  const { state } = givenTwo(wholeRound(1, turn(1, 4)), open(2), admit(2, 1), admit(2, 2));
  expect(standingsOf(state, [turn(1, 2, 0, 'PLAYING'), turn(2, 3)] as never)).toMatchObject([
    { name: 'Grace', points: 8, results: [{ round: 2, points: 8 }] },
    { name: 'Ada', points: 7, results: [{ round: 1 }, { round: 2, status: 'PLAYING', points: 0 }] },
  ]);
});

it('follows a rename, a takeover and a removal, which change no other result', () => {
  const played = givenTwo(
    join('Alan'),
    wholeRound(1, turn(1, 3), turn(2, 2), turn(3, 4)),
    wholeRound(2, turn(3, 10)),
  );
  const { state } = played.after(
    remove(2),
    rename(1, 'Lovelace'),
    reissue(1),
    reissue(3),
    takeOver(3, 'new'),
  );
  expect(standingsTable(standingsOf(state), 2)).toEqual([
    ['rank', 'name', 'points', 'milliseconds', 'round 1', 'round 2', 'entrant', 'reissued'],
    [1, 'Lovelace', 8, 1000, 8, null, 1, 'no'],
    [2, 'Alan', 8, 2000, 7, 1, 3, 'yes'],
  ]);
});
