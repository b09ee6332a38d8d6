import { describe, expect, it } from '@jest/globals';
import { oneTo, outcome, tally } from '../kit/client.js';
import { sixtyGuessesAtOnce } from '../kit/races.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));

it('accepts exactly 50 of 60 guesses that five seats send at once', () => sixtyGuessesAtOnce([server]));

it('seats four of twelve who join at once', async () => {
  const game = await server.register();
  const joins = oneTo(12).map((guest) => server.join(game, `Guest ${guest}`));
  expect(tally(await Promise.all(joins.map(outcome)))).toEqual({ accepted: 4, INVALID_PLAYER_COUNT: 8 });

  const seats = (await Promise.allSettled(joins)).flatMap((join) =>
    join.status === 'fulfilled' ? [join.value.seat] : [],
  );
  expect(seats.map(({ seat }) => seat).sort()).toEqual([2, 3, 4, 5]);
  for (const { token, playerName } of seats) {
    expect((await server.forfeit({ gameId: game.gameId, token })).turn.playerName).toBe(playerName);
  }
});

describe('a command that is sent again', () => {
  it('is one attempt, eight times at once and after the game has ended', async () => {
    const { gameId, host } = await server.playing();
    const send = () => server.guess(host, '1234', { commandId: 'one' });
    const [first, ...others] = await Promise.all(oneTo(8).map(send));
    expect(others).toEqual(Array(7).fill(first));

    await server.guess(host, '5314');
    expect(await send()).toMatchObject({
      attempt: first.attempt,
      message: first.message,
      turn: { status: 'SOLVED' },
      contest: { status: 'FINISHED' },
    });
    expect(await server.hintHistory(gameId)).toHaveLength(2);
  });

  it('stays with its seat when the host has moved on', async () => {
    const { host } = await server.register({ names: ['Ada', 'Grace'], secrets: ['5314', '7092'] });
    await server.start(host, { commandId: 'start' });
    await server.guess(host, '5314');
    expect(await server.start(host, { commandId: 'start', seat: null })).toMatchObject({
      turn: { seat: 1, status: 'SOLVED' },
      contest: { version: 4 },
    });

    const forfeit = () => server.forfeit(host, { commandId: 'end', seat: 2 });
    expect(await forfeit()).toEqual(await forfeit());
  });

  it('is refused if its input differs as sent', async () => {
    const { host } = await server.playing();
    const commandId = 'one';
    await server.guess(host, '1234', { commandId });
    const others = [
      server.guess(host, '1 2 3 4', { commandId }),
      server.guess(host, '1234', { commandId, seat: 1 }),
      server.guess(host, '\ud800', { commandId }),
      server.forfeit(host, { commandId }),
    ];
    expect(tally(await Promise.all(others.map(outcome)))).toEqual({ COMMAND_ID_REUSED: 4 });
  });

  it('is new under another token, in another game, or after a refusal', async () => {
    const [game, other] = [await server.playing(), await server.playing()];
    const commandId = 'one';
    expect(await outcome(server.guess(game.host, '1', { commandId }))).toBe('INVALID_GUESS');
    expect((await server.guess(game.host, '1234', { commandId })).attempt.number).toBe(1);
    expect((await server.guess(game.players[0], '1234', { commandId })).attempt.number).toBe(2);
    expect((await server.guess(other.host, '5678', { commandId })).attempt.number).toBe(1);
  });
});
