import { describe, expect, it } from '@jest/globals';
import { oneTo, outcome, tally } from '../kit/client.js';
import { TWO } from '../kit/plays.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));

const seen = (seenVersion) => ({ seenVersion });
const race = () => server.register({ ...TWO, rules: { order: 'SIMULTANEOUS' } });

describe('in a contest', () => {
  it('a seat’s own later event makes its move stale, the start of its turn too', async () => {
    const { gameId, players } = await race();
    const [ada] = players;
    await server.start(ada);
    expect(await outcome(server.guess(ada, '1234', seen(1)))).toBe('STALE_MOVE');
    await server.guess(ada, '1234', seen(2));
    expect(await outcome(server.guess(ada, 'nonsense', seen(2)))).toBe('STALE_MOVE');
    expect((await server.contest(gameId)).version).toBe(3);
  });

  it('other seats’ events do not, whoever holds the token', async () => {
    const { host, players } = await race();
    await server.start(players[1]);
    await server.guess(players[1], '1234');
    await server.start(players[0]);
    await server.guess(players[1], '5678');
    expect(await outcome(server.guess(host, '1234', { seat: 1, ...seen(4) }))).toBe('accepted');
    expect(await outcome(server.guess(host, '1234', { seat: 2, ...seen(4) }))).toBe('STALE_MOVE');
  });

  it('the same guess from several tabs is one attempt', async () => {
    const { host } = await server.playing();
    const tabs = oneTo(6).map((tab) => server.guess(host, '1234', { commandId: `tab ${tab}`, ...seen(2) }));
    expect(tally(await Promise.all(tabs.map(outcome)))).toEqual({ accepted: 1, STALE_MOVE: 5 });
  });

  it.each([-1, 0, 3])('version %d, which the game does not have, is stale', async (version) => {
    const { host } = await server.playing();
    expect(await outcome(server.guess(host, '1234', seen(version)))).toBe('STALE_MOVE');
  });

  it('a retry gets its first reply, whatever version it has seen', async () => {
    const { host } = await server.playing();
    const first = await server.guess(host, '1234', { commandId: 'one', ...seen(2) });
    for (const version of [2, 3, 99, null])
      expect(await server.guess(host, '1234', { commandId: 'one', ...seen(version) })).toEqual(first);
  });

  it('the seat and the end of the game are checked first', async () => {
    const { host, players } = await race();
    expect(await outcome(server.guess(players[0], '1234', { seat: 2, ...seen(99) }))).toBe('FORBIDDEN');
    for (const seat of [1, 2]) await server.forfeit(host, { seat });
    expect(await outcome(server.guess(players[0], '1234', seen(1)))).toBe('GAME_OVER');
  });
});

it('in a duel, any later event makes any move stale', async () => {
  const { gameId, player, duel } = await server.startDuel({ computerSecret: '5314' });
  const answered = await server.answer(player, '+-', seen(duel.version));
  const guessed = await server.duelGuess(player, '1234', seen(answered.duel.version));
  const old = seen(answered.duel.version);
  const moves = [
    server.answer(player, '+-', old),
    server.duelGuess(player, '1234', old),
    server.correct(player, [{ round: 1, hint: '--' }], old),
  ];
  expect(tally(await Promise.all(moves.map(outcome)))).toEqual({ STALE_MOVE: 3 });
  expect(await server.duel(gameId)).toEqual(guessed.duel);
});

it('in pairs, of cards that were tapped on one view only the first is turned', async () => {
  const { player, pairs } = await server.startPairs();
  const taps = oneTo(4).map((column) => outcome(server.reveal(player, 0, column, seen(pairs.version))));
  expect(tally(await Promise.all(taps))).toEqual({ accepted: 1, STALE_MOVE: 3 });
});
