import { oneTo } from './client.js';
import { ENTRY } from './fields.js';
import { wholeContest, wholeDuel, wholePairs } from './plays.js';
import { fight, solve, uncover } from './solver.js';

export const EMPTY_READ_MODELS =
  'TRUNCATE attempts, standings, leaderboard, results, games, game_players, deadlines';

/** Fills every read model, with more games than one batch of upkeep takes. `live` is still being played. */
export async function stock(server) {
  const ranked = await server.register({ names: ['Ada', 'Grace'], leagueKey: 'k'.repeat(32) });
  for (const player of ranked.players) await solve(server, player);
  const [duel, pairs, live] = [await server.startDuel(), await server.startPairs(), await server.playing()];
  await Promise.all([fight(server, duel, '7092'), uncover(server, pairs), server.guess(live.host, '1234')]);
  const whole = await Promise.all([wholeContest, wholeDuel, wholePairs].map((play) => play(server)));
  const idle = await Promise.all(oneTo(53).map((each) => server.register({ names: [`Idle ${each}`] })));
  return {
    ranked,
    live,
    gameIds: [ranked, duel, pairs, live, ...whole, ...idle].map(({ gameId }) => gameId),
  };
}

/** What every query that reads a read model answers. */
export function answers(server, gameIds) {
  return Promise.all([
    server.ask(`{ leaderboard { edges { cursor node { ${ENTRY} } } } }`),
    server.ask('{ games(first: 100) { edges { cursor node { id } } } }'),
    server.ask('{ games(filter: { playerName: "ada", status: FINISHED }) { nodes { id } } }'),
    server.statistics(),
    server.statistics('Grace'),
    ...gameIds.flatMap((gameId) => [server.ranking(gameId), server.hintHistory(gameId)]),
  ]);
}
