import { expect, it } from '@jest/globals';
import { newPlayer, withKey } from '../kit/players.js';
import { withServer } from '../kit/site.js';
import { bareSocket } from '../kit/socket.js';
import { newTournament } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

let server;
withServer((started) => (server = started));

const inArabic = (code) => code.replace(/\d/g, (digit) => String.fromCodePoint(0x660 + Number(digit)));
const inGroups = (code) => code.replace(/[0-9a-f]{8}(?=[0-9a-f])/g, '$& ');

it.each([
  ['with Arabic digits', inArabic],
  ['at the end of a sentence', (code) => `${code}.`],
  ['in quotes and capitals', (code) => ` “${code.toUpperCase()}”`],
  ['in groups of eight', inGroups],
])('takes a join code, an id, an invite code and a token %s', async (_, typed) => {
  const [cup, ada, created] = [await newTournament(server), await newPlayer(server), await server.playing()];
  expect((await ada.library.joinTournament({ code: typed(cup.code) })).entrant).toBe(1);
  const gameId = typed(created.gameId);
  expect((await server.join({ gameId, inviteCode: typed(created.inviteCode) }, 'Grace')).seat.seat).toBe(2);
  expect(
    (await server.guess({ gameId, token: typed(created.players[0].token) }, '1234')).attempt.number,
  ).toBe(1);
});

it('signs in with a key in groups of eight', async () => {
  const { id, key } = await newPlayer(server);
  expect((await withKey(server, inGroups(key)).library.me()).id).toBe(id);
});

it.each([
  ['Authorization', (key) => [{}, { Authorization: `Bearer ${key}` }]],
  ['headers.Authorization', (key) => [{}, { headers: { Authorization: `Bearer ${key}` } }]],
  ['the key alone', (key) => [{}, { authorization: key }]],
  ['the header of its upgrade', (key) => [{ authorization: `Bearer ${key}` }]],
])('signs a socket in with %s', async (_, how) => {
  const { id, key } = await newPlayer(server);
  const socket = await bareSocket(server, ...how(key));
  socket.ask('{ me { player { id } } }');
  expect((await until(() => socket.messages[0])).payload.data.me).toEqual({ player: { id } });
  socket.close();
});
