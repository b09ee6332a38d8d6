import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { oneTo, outcome, tally } from '../kit/client.js';
import { headCursor, wholeFeed } from '../kit/feed.js';
import { withServer, withSites } from '../kit/site.js';

const tokensIn = (reply) => JSON.stringify(reply).match(/(host|seat|invite)_[0-9a-f]{32}/g) ?? [];

describe('on one server', () => {
  let server;
  withServer((started) => (server = started));

  describe.each([
    { create: 'register', other: { names: ['Grace'] }, bad: { names: [' '] } },
    { create: 'startDuel', other: { listed: false }, bad: { name: ' ' } },
    { create: 'startPairs', other: { seed: 'cowbell' }, bad: { name: ' ' } },
  ])('$create', ({ create, other, bad }) => {
    const send = (idempotencyKey, input = {}) => server[create]({ idempotencyKey, ...input });

    it('makes one game of many requests at once, and gives each the same tokens', async () => {
      const [after, key] = [await headCursor(server), randomUUID()];
      const [first, ...rest] = await Promise.all(oneTo(12).map(() => send(key)));
      expect(rest).toEqual(Array(11).fill(first));
      expect(new Set((await wholeFeed(server, { after })).map(({ streamId }) => streamId))).toEqual(
        new Set([first.gameId]),
      );
      const { token } = first.host ?? first.player;
      expect(await server.ask(`{ viewer(gameId: "${first.gameId}", token: "${token}") { isHost } }`)).toEqual(
        { isHost: true },
      );
    });

    it('does not use a key up on a refusal, and refuses it with other input or after an erasure', async () => {
      const key = randomUUID();
      expect(await outcome(send(key, bad))).toBe('INVALID_NAME');
      const { gameId } = await send(key);
      expect(await outcome(send(key, other))).toBe('COMMAND_ID_REUSED');
      await server.admin.erase(gameId);
      expect(tally(await Promise.all(oneTo(3).map(() => outcome(send(key)))))).toEqual({
        COMMAND_ID_REUSED: 3,
      });
    });

    it('takes a key of 32 to 200 characters, or none', async () => {
      const keys = ['', 'k'.repeat(31), ' '.repeat(32), 'k'.repeat(201), '🐄'.repeat(200), null];
      expect(await Promise.all(keys.map((key) => outcome(send(key))))).toEqual([
        ...Array(4).fill('INVALID_ARGUMENT'),
        'accepted',
        'accepted',
      ]);
    });
  });

  it('gives a host’s retry the game as it is now, but no guest’s token or secret', async () => {
    const input = { idempotencyKey: randomUUID(), rules: { checkMode: true } };
    const first = await server.register(input);
    await server.join(first, 'Grace');
    const again = await server.register(input);
    expect(again.contest.playerNames).toEqual(['Ada', 'Grace']);
    expect(again.seats).toEqual([{ ...first.seats[0], secret: expect.stringMatching(/^\d{4}$/) }]);
  });

  it('gives a join’s retry the same seat, also when the contest is full or over, until it is erased', async () => {
    const game = await server.register({ names: ['A', 'B', 'C', 'D'] });
    const key = randomUUID();
    expect(await outcome(server.join(game, 'A', key))).toBe('DUPLICATE_NAME');
    const [{ seat }, ...rest] = await Promise.all(oneTo(8).map(() => server.join(game, 'Grace', key)));
    expect(rest.map((reply) => reply.seat)).toEqual(Array(7).fill(seat));
    expect(await outcome(server.join(game, 'Alan', key))).toBe('COMMAND_ID_REUSED');
    expect(await outcome(server.join({ ...game, inviteCode: 'x' }, 'Grace', key))).toBe('FORBIDDEN');

    for (const as of [...game.players, { gameId: game.gameId, token: seat.token }]) await server.forfeit(as);
    expect(await server.join(game, 'Grace', key)).toMatchObject({ seat, contest: { status: 'FINISHED' } });

    await server.admin.erase(game.gameId);
    const late = [server.join(game, 'Grace', key), server.join(game, 'Alan')];
    expect(await Promise.all(late.map(outcome))).toEqual(['COMMAND_ID_REUSED', 'GAME_NOT_FOUND']);
  });

  it('keeps one key apart in different mutations, and in joins to different games', async () => {
    const idempotencyKey = randomUUID();
    const made = await Promise.all(
      ['register', 'startDuel', 'startPairs'].map((create) => server[create]({ idempotencyKey })),
    );
    const joins = [
      await server.join(made[0], 'Grace', idempotencyKey),
      await server.join(await server.register(), 'Alan', idempotencyKey),
    ];
    expect(new Set(made.map(({ gameId }) => gameId)).size).toBe(3);
    expect(new Set(tokensIn([made, joins])).size).toBe(7);
  });
});

describe('across servers', () => {
  const newSite = withSites();

  it('holds after a restart, for a day, and stores neither the key nor a token', async () => {
    const site = await newSite();
    let server = await site.start({ COWBELL_LOG_LEVEL: 'debug', COWBELL_IDLE_SECONDS: '1000000' });
    const [key, joinKey] = [randomUUID(), randomUUID()];
    const send = async () => {
      const game = await server.register({ idempotencyKey: key });
      return { game, tokens: tokensIn([game, await server.join(game, 'Grace', joinKey)]) };
    };
    const { game, tokens } = await send();
    const { output } = await server.stop();
    const stored = output + JSON.stringify(await site.sql('SELECT * FROM events'));
    for (const secret of [key, joinKey, ...tokens]) expect(stored).not.toContain(secret.replace(/.*_/, ''));

    const age = (hours) =>
      site.sql(
        'ALTER TABLE events DISABLE TRIGGER USER',
        `UPDATE events SET occurred_at = occurred_at - interval '${hours} h'`,
      );
    await age(23);
    server = await site.start();
    expect((await send()).tokens).toEqual(tokens);
    await server.stop();

    await age(2);
    server = await site.start();
    const late = [server.register({ idempotencyKey: key }), server.join(game, 'Grace', joinKey)];
    expect(await Promise.all(late.map(outcome))).toEqual(['COMMAND_ID_REUSED', 'COMMAND_ID_REUSED']);
  });

  it('decides no secret and no token', async () => {
    const idempotencyKey = randomUUID();
    const dealt = async () => {
      const server = await (await newSite()).start();
      const game = await server.register({
        idempotencyKey,
        names: ['A', 'B', 'C', 'D', 'E'],
        rules: { checkMode: true },
      });
      await server.stop();
      return game;
    };
    const [one, two] = [await dealt(), await dealt()];
    expect(one.seats.map(({ secret }) => secret)).not.toEqual(two.seats.map(({ secret }) => secret));
    expect(one.hostToken).not.toBe(two.hostToken);
  });
});
