import { expect } from '@jest/globals';
import { oneTo } from './client.js';
import { ENTRY } from './fields.js';
import { wholeContest, wholeDuel, wholePairs } from './plays.js';
import { finishDuel, solve, finishPairs } from './solver.js';

export const EMPTY_READ_MODELS =
  'TRUNCATE attempts, standings, leaderboard, results, games, game_players, deadlines';
const PLAYERS_TABLES = [
  'players',
  'player_seats',
  'daily_results',
  'daily_standings',
  'daily_buckets',
  'streak_days',
  'tournaments',
  'tournament_members',
  'tournament_games',
];

/** Fills every read model, with more games than one batch of a rebuild takes. `live` is still being played. */
export async function stock(server) {
  const ranked = await server.register({ names: ['Ada', 'Grace'], leagueKey: 'k'.repeat(32) });
  for (const player of ranked.players) await solve(server, player);
  const [duel, pairs, live] = [await server.startDuel(), await server.startPairs(), await server.playing()];
  await Promise.all([
    finishDuel(server, duel, '7092'),
    finishPairs(server, pairs),
    server.guess(live.host, '1234'),
  ]);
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

/** All that the database holds, by table. */
export async function everyRow(site) {
  const tables = [
    'events',
    'migrations',
    'feed',
    'feed_outbox',
    'erasures',
    'signing_keys',
    'dead_letters',
    'matches',
    'hidings',
    'daily_hidings',
    ...PLAYERS_TABLES,
    ...(EMPTY_READ_MODELS.match(/[a-z_]+/g) ?? []),
  ];
  const [[{ count }], ...rows] = await site.sql(
    "SELECT count(*)::integer FROM pg_tables WHERE schemaname = 'public'",
    ...tables.map((table) => `SELECT to_jsonb(t) AS row FROM ${table} t ORDER BY 1`),
  );
  // The checkpoints move in the background.
  expect([...tables, 'checkpoints']).toHaveLength(count);
  return rows;
}

/** Plays unlisted games, which no list shows, until `work` is done. Gives its result and the games. */
export async function underLoad(server, work) {
  let busy = true;
  const gameIds: string[] = [];
  const players = oneTo(3).map(async () => {
    while (busy) {
      const { gameId, host } = await server.playing({ listed: false });
      for (const guess of ['1234', '5678', '5314']) await server.guess(host, guess);
      gameIds.push(gameId);
    }
  });
  const [result] = await Promise.all([work().finally(() => (busy = false)), ...players]);
  return { ...result, gameIds };
}
