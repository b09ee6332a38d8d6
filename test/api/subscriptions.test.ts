import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { Client, oneTo, outcome } from '../kit/client.js';
import { ENTRY, GAME, STANDING } from '../kit/fields.js';
import { withServer } from '../kit/site.js';
import { bareSocket } from '../kit/socket.js';
import { solve } from '../kit/solver.js';
import { until } from '../kit/until.js';

let server;
withServer((started) => (server = started));

const versions = (events) => events.map(({ version }) => version);

describe('gameEvents', () => {
  it('gives the stored events, then the live ones, and completes with the game', async () => {
    const { gameId, host } = await server.playing();
    const feed = server.follow(gameId);
    await feed.find(({ version }) => version === 2);
    await server.guess(host, '1234');
    await feed.find(({ version }) => version === 3);
    await server.guess(host, '5314');
    expect(await feed.all()).toEqual(await server.events(gameId));
  });

  it('replays a finished game from any version', async () => {
    const { gameId, host } = await server.playing();
    await server.guess(host, '5314');
    expect(versions(await server.follow(gameId, 3).all())).toEqual([4, 5]);
    expect(await server.follow(gameId, 5).all()).toEqual([]);
  });

  it('misses and repeats nothing for those who subscribe, drop and resume while moves are made', async () => {
    const names = ['A', 'B', 'C', 'D', 'E'];
    const { gameId, players } = await server.register({
      names,
      secrets: names.map(() => '5314'),
      rules: { order: 'SIMULTANEOUS', maxAttempts: 30 },
    });
    const play = async (player) => {
      await server.start(player);
      for (let attempt = 0; attempt < 30; attempt++) await server.guess(player, '1234');
    };
    const watch = async (stride) => {
      const seen: number[] = [];
      while (seen.at(-1) !== 162) {
        const client = new Client(server.url);
        const feed = client.subscribe(
          `subscription { gameEvents(gameId: "${gameId}", afterVersion: ${seen.at(-1) ?? 0}) { version } }`,
        );
        await feed.find(({ version }) => version >= Math.min(162, seen.length + stride));
        seen.push(...versions(feed.values));
        await client.disconnect();
      }
      return seen;
    };
    const [watched] = await Promise.all([Promise.all([1, 7, 40].map(watch)), Promise.all(players.map(play))]);
    expect(watched).toEqual([oneTo(162), oneTo(162), oneTo(162)]);
  });

  it('goes on for one subscriber when another leaves', async () => {
    const { gameId, host } = await server.playing();
    const [leaving, staying] = [server.follow(gameId), server.follow(gameId)];
    await Promise.all([leaving.first(), staying.first()]);
    leaving.stop();
    await server.guess(host, '5314');
    expect(versions(await staying.all())).toEqual(oneTo(5));
  });
});

it('gameUpdated and rankingChanged give the present, then each change, until the end', async () => {
  const { gameId, host, contest } = await server.register({ secrets: ['5314'] });
  const game = server.subscribe(`subscription { gameUpdated(gameId: "${gameId}") { ${GAME} } }`);
  const ranking = server.subscribe(`subscription { rankingChanged(gameId: "${gameId}") { ${STANDING} } }`);
  const shown = [contest];
  for (const move of [
    () => server.start(host),
    () => server.guess(host, '1234'),
    () => server.guess(host, '5314'),
  ]) {
    await Promise.all([game, ranking].map((feed) => feed.find((_, index) => index === shown.length - 1)));
    shown.push((await move()).contest);
  }
  expect(await game.all()).toEqual(shown);
  expect(await ranking.all()).toEqual(shown.map((each) => each.ranking));
  expect(
    await server.subscribe(`subscription { gameUpdated(gameId: "${gameId}") { version } }`).all(),
  ).toEqual([{ version: 6 }]);
});

it('leaderboardChanged gives the top, then only what changes it', async () => {
  const leagueKey = randomUUID();
  const { contest, players } = await server.register({ names: ['Ada', 'Grace'], leagueKey });
  const feed = server.subscribe(
    `subscription { leaderboardChanged(league: "${contest.league}") { ${ENTRY} } }`,
  );
  await feed.first();
  await solve(server, (await server.register()).host);
  await solve(server, players[0]);
  await feed.find((top) => top.length === 1);
  await solve(server, players[1]);
  await feed.find((top) => top.length === 2);

  const { nodes } = await server.ask(`{ leaderboard(league: "${contest.league}") { nodes { ${ENTRY} } } }`);
  expect(feed.values).toMatchObject([[], [{ playerName: 'Ada' }], nodes]);
  const best = server.subscribe(
    `subscription { leaderboardChanged(league: "${contest.league}", first: 1) { ${ENTRY} } }`,
  );
  expect(await best.first()).toEqual([nodes[0]]);
  expect(
    await outcome(server.subscribe('subscription { leaderboardChanged(first: 101) { rank } }').all()),
  ).toBe('INVALID_ARGUMENT');
});

it('lobbyChanged tells of listed games being created, joined and ended, and of nothing else', async () => {
  await server.register({ names: ['Earlier'] });
  const lobby = await server.followLobby();
  await server.forfeit((await server.register({ listed: false })).host);

  const game = await server.register({ secrets: ['5314'] });
  await lobby.first();
  await server.join(game, 'Alan');
  await lobby.find(({ playerNames }) => playerNames.length === 2);
  await server.start(game.host);
  await server.guess(game.host, '5314');
  await server.forfeit(game.host, { seat: 2 });
  await lobby.find(({ status }) => status === 'FINISHED');

  expect(lobby.values).toMatchObject([
    { id: game.gameId, status: 'IN_PROGRESS', playerNames: ['Ada'] },
    { id: game.gameId, status: 'IN_PROGRESS', playerNames: ['Ada', 'Alan'] },
    { id: game.gameId, status: 'FINISHED' },
  ]);
});

it('a socket carries commands too, and outlives a bad operation', async () => {
  const { gameId, hostToken } = await server.playing();
  const feed = server.follow(gameId);
  const guess = (digits) =>
    `mutation { submitGuess(input: { gameId: "${gameId}", token: "${hostToken}", guess: "${digits}" }) { message } }`;
  expect(await outcome(server.askOverSocket('subscription {'))).toBe('GRAPHQL_PARSE_FAILED');
  expect(await outcome(server.askOverSocket('{ nothing }'))).toBe('GRAPHQL_VALIDATION_FAILED');
  expect(await outcome(server.askOverSocket(guess('1')))).toBe('INVALID_GUESS');
  expect((await server.askOverSocket(guess('5314'))).message).toMatch(/Congratulations/);
  expect(versions(await feed.all())).toEqual(oneTo(5));
});

it('sends each of a crowd what it asked for, though they share a game, a document or both', async () => {
  const { gameId, host } = await server.playing();
  const query = `
    subscription Versions($gameId: ID!, $typed: Boolean!) {
      gameEvents(gameId: $gameId, afterVersion: 1) { version __typename @include(if: $typed) }
    }
    subscription Games($gameId: ID!) { gameEvents(gameId: $gameId, afterVersion: 1) { gameId } }`;
  const askings = [
    ['Versions', true, { version: 3, __typename: 'GuessSubmitted' }],
    ['Versions', false, { version: 3 }],
    ['Games', false, { gameId }],
  ] as const;
  const socket = await bareSocket(server);
  const expected = oneTo(40).flatMap((copy) =>
    askings.map(([operationName, typed, gameEvents]) => {
      const id = `"${operationName}" ${typed} ${copy}`;
      const payload = { query, operationName, variables: { gameId, typed } };
      socket.send(JSON.stringify({ id, type: 'subscribe', payload }));
      return { id, type: 'next', payload: { data: { gameEvents } } };
    }),
  );
  await until(() => socket.messages.length === expected.length);
  await server.guess(host, '1234');
  await until(() => socket.messages.length === 2 * expected.length);
  expect(new Set(socket.messages.slice(expected.length))).toEqual(new Set(expected));
  socket.close();
});
