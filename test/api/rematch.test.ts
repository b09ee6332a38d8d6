import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { oneTo, outcome } from '../kit/client.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));

const offered = (gameId) =>
  server.subscribe(`subscription { rematchOffered(gameId: "${gameId}") { gameId } }`);

/** Ada's contest, which Grace joined, and both gave up. */
async function finished(input = {}) {
  const game = await server.register({ rules: { order: 'SIMULTANEOUS' }, ...input });
  const guest = { gameId: game.gameId, token: (await server.join(game, 'Grace')).seat.token };
  for (const as of [...game.players, guest]) await server.forfeit(as);
  return { ...game, guest };
}

it('is one contest however often it is offered, and is told once to those who wait and those who come later', async () => {
  const game = await finished();
  const waiting = offered(game.gameId);
  await server.askOverSocket('{ serverTime }');
  const offers = await Promise.all(oneTo(6).map(() => server.rematch(game.host)));
  const [{ gameId }] = offers;
  expect(offers).toEqual(Array(6).fill(await server.contest(gameId)));
  expect(offers[0]).toMatchObject({ playerNames: ['Ada', 'Grace'], status: 'IN_PROGRESS', ranked: true });
  expect(await server.rematch(game.host, { leagueKey: randomUUID() })).toMatchObject({
    gameId,
    league: null,
  });
  for (const subscription of [waiting, offered(game.gameId)])
    expect(await subscription.all()).toEqual([{ gameId }]);
});

it('lets every token and the invite code do what they did, also in the rematch of the rematch', async () => {
  const game = await finished();
  const { gameId } = await server.rematch(game.host);
  const [host, own, guest] = [game.host, game.players[0], game.guest].map((as) => ({ ...as, gameId }));
  expect(await outcome(server.start(host, { seat: 2 }))).toBe('FORBIDDEN');
  expect((await server.start(guest)).turn.playerName).toBe('Grace');
  expect((await server.start(own)).turn.playerName).toBe('Ada');
  const { token } = (await server.join({ ...game, gameId }, 'Alan')).seat;
  for (const seat of [1, 2, 3]) await server.forfeit(host, { seat });
  expect(await server.audit(gameId)).toMatchObject({ valid: true, complete: true });

  const third = await server.rematch(host);
  expect((await server.start({ gameId: third.gameId, token })).turn.playerName).toBe('Alan');
  expect((await server.start({ ...guest, gameId: third.gameId })).turn.playerName).toBe('Grace');
  expect(await outcome(server.start({ gameId: game.gameId, token }))).toBe('FORBIDDEN');
});

it('is refused for another game, then for another token, then before the end', async () => {
  const [live, over, duel] = [await server.register(), await finished(), await server.startDuel()];
  const tries = [
    [duel.player, 'GAME_NOT_FOUND'],
    [{ ...over.host, gameId: randomUUID() }, 'GAME_NOT_FOUND'],
    [live.players[0], 'FORBIDDEN'],
    [over.guest, 'FORBIDDEN'],
    [{ gameId: over.gameId }, 'UNAUTHENTICATED'],
    [{ gameId: over.gameId, token: over.inviteCode }, 'FORBIDDEN'],
    [live.host, 'INVALID_ARGUMENT'],
    [{ ...over.host, leagueKey: 'short' }, 'INVALID_ARGUMENT'],
    [over.host, 'accepted'],
  ];
  for (const [as, code] of tries) expect([as, await outcome(server.rematch(as))]).toEqual([as, code]);
  for (const gameId of [duel.gameId, randomUUID(), 'nonsense'])
    expect(await outcome(offered(gameId).all())).toBe('GAME_NOT_FOUND');
});

it('stays erased, and is not waited for once its contest is', async () => {
  const game = await finished();
  await server.admin.erase((await server.rematch(game.host)).gameId);
  expect(await outcome(server.rematch(game.host))).toBe('COMMAND_ID_REUSED');
  expect(await outcome(offered(game.gameId).all())).toBe('GAME_NOT_FOUND');

  const { gameId } = await finished();
  const waiting = offered(gameId);
  await server.askOverSocket('{ serverTime }');
  await server.admin.erase(gameId);
  expect(await outcome(waiting.all())).toBe('GAME_NOT_FOUND');
});
