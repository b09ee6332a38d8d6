import { expect, it } from '@jest/globals';
import { project, withDatabase } from '../../../test/kit/database.js';
import { wait } from '../../games/domain/scenario.fixture.js';
import { nameKey } from '../../games/projections/game-players.projection.js';
import { forfeit, given, guess, start } from '../domain/contest.fixture.js';
import { GetLeaderboard, GetLeaderboardHandler } from '../queries/get-leaderboard.js';
import { LeaderboardProjection, LeaderboardRow } from './leaderboard.projection.js';

let database;
withDatabase((opened) => (database = opened));

const solved = (name, misses, ms, input = {}) =>
  given({ names: [name], ...input }, start(), wait(ms), Array(misses).fill(guess('1234')), guess('9876'));

it('orders ranked, solved turns by attempts and then time, in any range', async () => {
  const inLeague = solved('Slow', 0, 900, { leagueKey: 'k'.repeat(32) });
  const leftOut = [solved('Practice', 0, 1, { secrets: ['9876'] }), given({}, forfeit())];
  const rows = await project(
    database,
    new LeaderboardProjection(),
    LeaderboardRow,
    solved('Twice', 1, 5),
    inLeague,
    solved('Quick', 0, 100),
    ...leftOut,
  );
  const page = (args) => new GetLeaderboardHandler(rows).execute(new GetLeaderboard({ first: 10, ...args }));
  const namesIn = async (args) => (await page(args)).nodes.map(({ playerName }) => playerName);
  expect(await namesIn({})).toEqual(['Quick', 'Slow', 'Twice']);
  expect(await namesIn({ after: (await page({ first: 1 })).pageInfo.endCursor })).toEqual(['Slow', 'Twice']);
  expect(await namesIn({ since: new Date(100) })).toEqual(['Quick', 'Slow']);
  expect(await namesIn({ league: inLeague.game.state.league })).toEqual(['Slow']);

  await database.query(
    "INSERT INTO results SELECT game_id, seat, 'CONTEST', $1, true, 1 FROM leaderboard WHERE player_name <> 'Quick'",
    [nameKey('Ada')],
  );
  expect((await page({ playerName: 'Ada' })).nodes.map(({ rank }) => rank)).toEqual([2, 3]);
});
