import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { sha256 } from '../../src/event-sourcing/domain/sha256.js';
import { Client, oneTo, outcome, tally } from '../kit/client.js';
import { operatorOf, wholeFeed, WITH_ADMIN } from '../kit/feed.js';
import { newPlayer, seated, withKey } from '../kit/players.js';
import { withServer } from '../kit/site.js';
import { bareSocket } from '../kit/socket.js';
import { solve } from '../kit/solver.js';
import { until } from '../kit/until.js';

let server;
withServer((started) => (server = started), { ...WITH_ADMIN, COWBELL_LOG_LEVEL: 'debug' });

const ME = '{ me { player { id name } } }';
const UNKNOWN = `player_${'0'.repeat(32)}`;
const replace = (player, idempotencyKey = randomUUID()) =>
  player.library.replacePlayerKey({ idempotencyKey });
const viewer = (client, gameId, token?) =>
  client.ask(
    'query ($gameId: ID!, $token: String) { viewer(gameId: $gameId, token: $token) { isHost seats } }',
    { gameId, token },
  );
const statistics = async ({ id }) =>
  (await server.ask(`{ player(id: "${id}") { statistics { contestTurns solvedByAttempts duels } } }`))
    .statistics;

describe('signing in', () => {
  it.each(['ask', 'askOverSocket'])(
    'works by %s: a key is its player, an unknown one is refused, and any other authorization is ignored',
    async (way) => {
      const ada = await newPlayer(server, ' Ada ');
      expect(await ada[way](ME)).toEqual({ player: { id: ada.id, name: 'Ada' } });
      for (const authorization of ['', 'Basic YTpi', 'Bearer something'])
        expect(await new Client(server.url, { authorization })[way](ME)).toBeNull();
      for (const query of [
        ME,
        '{ serverVersion }',
        'mutation { startPairs(input: { name: "Ada" }) { token } }',
      ])
        expect(await outcome(withKey(server, UNKNOWN)[way](query))).toBe('UNAUTHENTICATED');
      expect(await outcome(new Client(server.url)[way]('mutation { deletePlayer { id } }'))).toBe(
        'UNAUTHENTICATED',
      );
    },
  );

  it('tells apart players who ask at once', async () => {
    const players = await Promise.all(oneTo(12).map(() => newPlayer(server)));
    const ids = await Promise.all(players.map(async (player) => (await player.ask(ME)).player.id));
    expect(ids).toEqual(players.map(({ id }) => id));
  });

  it('keeps a key out of the log, errors and backups, and a player out of the public feed', async () => {
    const [ada, idempotencyKey] = [await newPlayer(server, 'Hidden Ada'), randomUUID()];
    const { key } = await replace(ada, idempotencyKey);
    const errors = [
      await server.post(`{ ${key} }`),
      await server.post(`{ player(id: ${key}) { id } }`),
      await ada.post(ME),
    ];
    const stored = await server.admin.logsFrom(ada.id);
    const entries = await wholeFeed(operatorOf(server), { scope: 'ALL' });
    for (const secret of [ada.key, key, idempotencyKey])
      expect(JSON.stringify([errors, stored, entries, server.output()])).not.toContain(secret.slice(-12));
    expect(entries.filter(({ streamId }) => streamId === ada.id)).toMatchObject([
      { streamType: 'PLAYER', type: 'PlayerCreated' },
      { type: 'PlayerKeyReplaced' },
    ]);
    expect(JSON.stringify(entries)).not.toContain(sha256(key));
    expect(JSON.stringify(await wholeFeed(server))).not.toContain('Hidden Ada');
    expect([await server.transcript(ada.id), await server.audit(ada.id)]).toEqual([null, null]);
  });
});

describe('a player', () => {
  it('is created once by an idempotency key, however often it is sent', async () => {
    const input = { name: 'Ada', idempotencyKey: randomUUID() };
    const [first, ...rest] = await Promise.all(oneTo(5).map(() => server.library.createPlayer(input)));
    expect([...rest, await withKey(server, first.key).library.createPlayer(input)]).toEqual(
      Array(5).fill(first),
    );
    const others = [
      server.library.createPlayer({ ...input, name: 'Grace' }),
      (await newPlayer(server)).library.createPlayer(input),
    ];
    expect(await Promise.all(others.map(outcome))).toEqual(Array(2).fill('COMMAND_ID_REUSED'));
  });

  it('is renamed, and is found by their id as it is pasted', async () => {
    const ada = await newPlayer(server);
    await ada.library.renamePlayer({ name: 'Countess' });
    expect(await outcome(ada.library.renamePlayer({ name: '' }))).toBe('INVALID_NAME');
    expect(await server.library.player(` ${ada.id.toUpperCase()}\n`)).toMatchObject({ name: 'Countess' });
    for (const id of ['Ada', randomUUID(), (await ada.register()).gameId])
      expect(await server.library.player(id)).toBeNull();
  });

  it('loses a replaced key at once, on an open socket too, except for a retry of that very command', async () => {
    const [ada, once] = [await newPlayer(server), randomUUID()];
    const socket = await bareSocket(server, {}, { authorization: `Bearer ${ada.key}` });
    const second = await replace(ada, once);
    socket.ask(ME);
    expect((await until(() => socket.messages[0])).payload.errors).toMatchObject([
      { extensions: { code: 'UNAUTHENTICATED' } },
    ]);
    socket.close();
    expect(await Promise.all([ada.ask(ME), replace(ada)].map(outcome))).toEqual(
      Array(2).fill('UNAUTHENTICATED'),
    );

    const anew = withKey(server, second.key);
    expect([await replace(ada, once), await replace(anew, once)]).toEqual([second, second]);
    const third = await replace(anew);
    expect(await outcome(replace(ada, once))).toBe('UNAUTHENTICATED');
    expect(await outcome(replace(withKey(server, third.key), once))).toBe('COMMAND_ID_REUSED');
  });

  it('gives only one of several who replace a key at once a new one', async () => {
    const ada = await newPlayer(server);
    expect(tally(await Promise.all(oneTo(6).map(() => outcome(replace(ada)))))).toEqual({
      accepted: 1,
      UNAUTHENTICATED: 5,
    });
  });
});

describe('a seat', () => {
  it('needs no token in a game of any kind, and is in no transcript', async () => {
    const [ada, stranger] = [await newPlayer(server), await newPlayer(server)];
    const games = [await ada.register({ listed: false }), await ada.startDuel(), await ada.startPairs()];
    const moves = [(as, to) => as.start(to), (as, to) => as.resign(to), (as, to) => as.reveal(to, 0, 0)];
    for (const [index, { gameId }] of games.entries()) {
      const tries = [
        [server, {}],
        [stranger, {}],
        [ada, { token: 'wrong' }],
        [ada, {}],
      ];
      const outcomes = JSON.parse('[]');
      for (const [as, token] of tries) outcomes.push(await outcome(moves[index]?.(as, { gameId, ...token })));
      expect(outcomes).toEqual(['UNAUTHENTICATED', 'FORBIDDEN', 'FORBIDDEN', 'accepted']);
      expect(await Promise.all([ada, stranger, server].map((as) => viewer(as, gameId)))).toEqual([
        { isHost: true, seats: [1] },
        null,
        null,
      ]);
      expect(await seated(server, gameId)).toEqual([ada.id]);
      expect(JSON.stringify([await server.transcript(gameId), await server.events(gameId)])).not.toContain(
        ada.id,
      );
      expect((await server.audit(gameId)).valid).toBe(true);
    }
    expect(await seated(server, randomUUID())).toBeNull();
  });

  it('acts as its own token would, and a host as the host’s only for another seat', async () => {
    const [ada, grace] = [await newPlayer(server), await newPlayer(server)];
    const game = await ada.register({ names: ['Ada', 'Alan'], rules: { order: 'SIMULTANEOUS' } });
    const { gameId } = game;
    await grace.join(game, 'Grace');
    await server.join(game, 'Guest');
    expect(await seated(server, gameId)).toEqual([ada.id, null, grace.id, null]);
    expect([
      await viewer(ada, gameId),
      await viewer(grace, gameId),
      await viewer(grace, gameId, game.hostToken),
    ]).toEqual([
      { isHost: true, seats: [1, 2] },
      { isHost: false, seats: [3] },
      { isHost: true, seats: [1, 2] },
    ]);

    expect((await ada.start({ gameId }, { commandId: 'one' })).turn.seat).toBe(1);
    expect((await server.start(game.players[0], { commandId: 'one' })).turn.seat).toBe(1);
    expect((await ada.start({ gameId }, { seat: 2 })).turn.seat).toBe(2);
    const refused = [ada.start({ gameId }, { seat: 3 }), grace.forfeit({ gameId }, { seat: 4 })];
    expect(await Promise.all(refused.map(outcome))).toEqual(['FORBIDDEN', 'FORBIDDEN']);
    for (const seat of [1, 4]) await ada.forfeit({ gameId }, { seat });
    const ended = (await server.events(gameId)).filter(({ type }) => type === 'TurnEnded');
    expect(ended.map(({ data }) => data.byHost)).toEqual([false, true]);
  });

  it('is taken once by a player, and an idempotency key is good for no other player', async () => {
    const [ada, grace, idempotencyKey] = [await newPlayer(server), await newPlayer(server), randomUUID()];
    const game = await ada.register({ idempotencyKey });
    const { seat } = await grace.join(game, 'Grace', idempotencyKey);
    expect((await grace.join(game, 'Grace', idempotencyKey)).seat).toEqual(seat);
    expect((await ada.register({ idempotencyKey })).gameId).toBe(game.gameId);
    const tries = [
      ada.join(game, 'Other'),
      grace.join(game, 'Other', randomUUID()),
      server.join(game, 'Grace', idempotencyKey),
      grace.register({ idempotencyKey }),
      server.register({ idempotencyKey }),
    ];
    expect(await Promise.all(tries.map(outcome))).toEqual([
      ...Array(2).fill('DUPLICATE_NAME'),
      ...Array(3).fill('COMMAND_ID_REUSED'),
    ]);
  });

  it('is carried into a rematch, where it counts only once its turn is started', async () => {
    const [ada, grace] = [await newPlayer(server), await newPlayer(server)];
    const game = await ada.register();
    await grace.join(game, 'Grace');
    for (const player of [ada, grace]) await player.forfeit({ gameId: game.gameId });
    expect(await outcome(grace.rematch({ gameId: game.gameId }))).toBe('FORBIDDEN');
    const { gameId } = await ada.rematch({ gameId: game.gameId });
    expect(await seated(server, gameId)).toEqual([ada.id, grace.id]);

    await ada.forfeit({ gameId }, { seat: 2 });
    const { attempts } = await solve(ada, { gameId });
    expect(await statistics(grace)).toMatchObject({ contestTurns: 1 });
    expect(await statistics(ada)).toMatchObject({
      contestTurns: 2,
      solvedByAttempts: oneTo(10).map((each) => Number(each === attempts.length)),
    });
  });

  it('counts for its player under any name, if it is ranked, and a guest of that name does not', async () => {
    const ada = await newPlayer(server, 'Ada');
    await ada.resign((await ada.startDuel({ name: 'Someone else' })).player);
    await ada.resign((await ada.startDuel({ listed: false })).player);
    await server.resign((await server.startDuel({ name: 'Ada' })).player);
    expect(await statistics(ada)).toMatchObject({ duels: 1, contestTurns: 0 });
  });

  it('is among its player’s games, which are paged and filtered', async () => {
    const ada = await newPlayer(server);
    const games = [await ada.startDuel(), await ada.startPairs({ listed: false }), await server.register()];
    await server.startPairs();
    await ada.join(games[2], 'Countess');
    await ada.resign(games[0].player);
    const ids = ({ nodes }) => nodes.map(({ gameId }) => games.findIndex((game) => game.gameId === gameId));

    const first = await ada.library.myGames({ first: 2 });
    const rest = await ada.library.myGames({ first: 2, after: first?.pageInfo.endCursor });
    expect([first, rest].map(ids)).toEqual([[2, 1], [0]]);
    expect(ids(await ada.library.myGames({ status: 'IN_PROGRESS' }))).toEqual([2, 1]);
    expect(ids(await ada.library.myGames({ status: 'FINISHED' }))).toEqual([0]);
    expect(await server.library.myGames()).toBeNull();
  });
});
