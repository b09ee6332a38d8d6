import { wholeFeed } from './feed.js';
import { newPlayer, openDates, solveDaily } from './players.js';
import { solve } from './solver.js';

/** A player with a solved contest and a solved daily. */
export async function rankedPlayer(server, name) {
  const player = await newPlayer(server, name);
  const { gameId, host } = await player.register({ names: [name] });
  await solve(player, host);
  await solveDaily(player);
  return Object.assign(player, { gameId });
}

/** Each public list that has this name in it. */
export async function listsWith(server, name) {
  const [date] = openDates();
  const table = (period) => server.library.dailyStandings({ period });
  const lists = {
    games: await server.library.games(),
    named: await server.library.games({ filter: { playerName: name } }),
    leaderboard: await server.library.leaderboard(),
    best: await server.library.leaderboard({ playerName: name }),
    day: await table(date),
    month: await table(date.slice(0, 7)),
    feed: await wholeFeed(server),
  };
  return Object.entries(lists).flatMap(([list, all]) => (JSON.stringify(all).includes(name) ? list : []));
}

export const EVERY_LIST = ['games', 'named', 'leaderboard', 'best', 'day', 'month', 'feed'];
