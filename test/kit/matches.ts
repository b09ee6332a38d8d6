import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { MATCH } from './fields.js';

export const RACE_FILE = resolve('test/games/race.js');
export const WITH_GAMES = {
  COWBELL_GAMES: [
    RACE_FILE,
    resolve('examples/games/word.js'),
    resolve('examples/games/liars-dice.js'),
  ].join(),
};

export const entropy = () => randomBytes(16).toString('hex');
const PLAYED = `match { ${MATCH} } view`;

/** A match of the tests' race. `host` is the input that acts as seat 1. */
export async function createMatch(server, input = {}) {
  const fields = `token inviteCode match { ${MATCH} }`;
  const created = await server.send('createMatch', { game: 'race', name: 'Ada', ...input }, fields);
  const { gameId } = created.match;
  return { ...created, gameId, host: { gameId, token: created.token } };
}

export async function joinMatch(server, { gameId, inviteCode }, name = 'Grace', more = {}) {
  const input = { gameId, inviteCode, name, entropy: entropy(), ...more };
  const joined = await server.send('joinMatch', input, `seat token match { ${MATCH} }`);
  return { ...joined, guest: { gameId, token: joined.token } };
}

export const startMatch = (server, as, more = {}) =>
  server.send('startMatch', { ...as, entropy: entropy(), ...more }, PLAYED);
export const makeMove = (server, as, move = 'roll', data?, more = {}) =>
  server.send('makeMove', { ...as, move, data, ...more }, PLAYED);
export const resignMatch = (server, as) => server.send('resignMatch', as, PLAYED);

/** Ada and Grace, after the deal. */
export async function runningMatch(server, input = {}) {
  const created = await createMatch(server, input);
  const { guest } = await joinMatch(server, created);
  return { ...created, guest, ...(await startMatch(server, created.host)) };
}

/** With every type of event, as in `plays.ts`. */
export async function wholeMatch(server, onCreated?) {
  const game = await createMatch(server);
  await onCreated?.(game);
  const joined = await joinMatch(server, game);
  const replies = [game, joined, await startMatch(server, game.host)];
  replies.push(await makeMove(server, joined.guest, 'bet', { amount: 424_242 }));
  for (let roll = 0; roll < 6; roll++)
    replies.push(await makeMove(server, roll % 2 ? joined.guest : game.host));
  return { ...game, replies };
}
