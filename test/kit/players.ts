import { Client } from './client.js';
import { finishTurn } from './solver.js';

export const ROW = 'rank player { id name } points played elapsedMs';

/** The same server, signed in with a key. */
export const withKey = ({ url }, key) => new Client(url, { authorization: `Bearer ${key}` });

export async function newPlayer(server, name = 'Ada') {
  const { player, key } = await server.library.createPlayer({ name });
  return Object.assign(withKey(server, key), { id: player.id, key });
}

/** Two dates in a row that are today somewhere, and stay so for an hour at least. */
export function openDates() {
  const now = Date.now();
  return [-11, 13].map((hours) => new Date(now + hours * 3_600_000).toISOString().slice(0, 10));
}

export async function beginDaily(player, date = openDates()[0]) {
  return (await player.library.playDaily({ date })).contest;
}

/** Solves a daily, and gives its turn with its game's id and its points. */
export async function solveDaily(player, date?) {
  const { gameId, turns } = await beginDaily(player, date);
  const turn = await finishTurn(player, { gameId }, turns[0]);
  return { ...turn, gameId, points: 11 - turn.attempts.length };
}

export async function failDaily(player, date?) {
  const { gameId } = await beginDaily(player, date);
  await player.forfeit({ gameId });
  return { gameId, points: 0 };
}

export async function standings(server, period = openDates()[0]) {
  return (await server.library.dailyStandings({ period, first: 100 })).nodes;
}

export async function seated(server, gameId) {
  const players = await server.ask('query ($gameId: ID!) { seatedPlayers(gameId: $gameId) { id } }', {
    gameId,
  });
  return players?.map((player) => player?.id ?? null) ?? null;
}
