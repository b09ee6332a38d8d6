import { expect, it } from '@jest/globals';
import { project, withDatabase } from '../../../test/kit/database.js';
import { wait } from '../../games/domain/scenario.fixture.js';
import { forfeit, given, guess, start } from '../domain/contest.fixture.js';
import { LeaderboardProjection, LeaderboardRow } from './leaderboard.projection.js';

let database;
withDatabase((opened) => (database = opened));

const solved = (name, misses, ms, input = {}) =>
  given({ names: [name], ...input }, start(), wait(ms), Array(misses).fill(guess('1234')), guess('9876'));

it('orders ranked, solved turns by attempts and then time, in any range', async () => {
  const leaderboard = new LeaderboardProjection(database);
  const inLeague = solved('Slow', 0, 900, { leagueKey: 'k'.repeat(32) });
  const leftOut = [solved('Practice', 0, 1, { secrets: ['9876'] }), given({}, forfeit())];
  await project(
    database,
    leaderboard,
    LeaderboardRow,
    solved('Twice', 1, 5),
    inLeague,
    solved('Quick', 0, 100),
    ...leftOut,
  );
  const all = { league: null, since: null, after: null };
  const namesIn = async (range) =>
    (await leaderboard.search({ ...all, ...range }, null, 10)).map(({ playerName }) => playerName);
  const [first, , third] = await leaderboard.search(all, null, 10);

  expect(await namesIn({})).toEqual(['Quick', 'Slow', 'Twice']);
  expect(await namesIn({ after: first })).toEqual(['Slow', 'Twice']);
  expect(await namesIn({ since: new Date(100) })).toEqual(['Quick', 'Slow']);
  expect(await namesIn({ league: inLeague.game.state.league })).toEqual(['Slow']);
  expect(third && (await leaderboard.countUpTo(all, third))).toBe(3);
});
