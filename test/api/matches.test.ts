import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { oneTo, outcome, tally } from '../kit/client.js';
import { operatorOf, wholeFeed, WITH_ADMIN } from '../kit/feed.js';
import {
  createMatch,
  entropy,
  joinMatch,
  makeMove,
  resignMatch,
  runningMatch,
  startMatch,
  wholeMatch,
  WITH_GAMES,
} from '../kit/matches.js';
import { newPlayer } from '../kit/players.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started), { ...WITH_GAMES, ...WITH_ADMIN });

const VIEW = '($gameId: ID!, $token: String) { matchView(gameId: $gameId, token: $token) }';
const viewOf = (client, as) => client.ask(`query ${VIEW}`, as);
const followView = (client, as) =>
  client.subscribe(`subscription ${VIEW.replace('View', 'ViewChanged')}`, as);

it('lists the definitions, with a JSON Schema for each move', async () => {
  const definitions = await server.library.gameDefinitions();
  expect(definitions.map(({ name }) => name)).toEqual(['liars-dice', 'race', 'word']);
  expect(definitions[1]).toMatchObject({
    title: 'Dice race',
    minSeats: 1,
    maxSeats: 3,
    moves: [
      { name: 'roll', hidden: false },
      { name: 'bet', hidden: true, jsonSchema: { properties: { amount: { type: 'integer', minimum: 1 } } } },
    ],
  });
});

it('seats guests until the host starts, and refuses all else', async () => {
  expect(await outcome(createMatch(server, { game: 'chess' }))).toBe('UNKNOWN_GAME');
  const few = await createMatch(server, { game: ' Liars-Dice ' });
  expect(await outcome(startMatch(server, few.host))).toBe('INVALID_PLAYER_COUNT');

  const created = await createMatch(server);
  expect(created.match).toMatchObject({ started: false, state: null, toMove: [], points: null });
  expect(await viewOf(server, created.host)).toBeNull();
  expect(await outcome(makeMove(server, created.host))).toBe('TURN_NOT_STARTED');
  expect(await outcome(joinMatch(server, created, 'ADA'))).toBe('DUPLICATE_NAME');
  expect(await outcome(joinMatch(server, created, 'Kim', { entropy: 'abc' }))).toBe('INVALID_ARGUMENT');
  const { guest } = await joinMatch(server, created);
  const joins = await Promise.all(
    oneTo(4).map((each) => outcome(joinMatch(server, created, `Guest ${each}`))),
  );
  expect(tally(joins)).toEqual({ accepted: 1, INVALID_PLAYER_COUNT: 3 });
  expect(await outcome(startMatch(server, guest))).toBe('FORBIDDEN');

  const { match } = await startMatch(server, created.host);
  expect(match).toMatchObject({ started: true, state: { rolls: [[], [], []] }, toMove: [1, 2, 3] });
  expect(await outcome(startMatch(server, created.host))).toBe('TURN_ALREADY_STARTED');
  expect(await outcome(joinMatch(server, created, 'Late'))).toBe('TURN_ALREADY_STARTED');
});

it('gives everyone 0 if it is resigned before the start', async () => {
  const created = await createMatch(server);
  const { match } = await resignMatch(server, (await joinMatch(server, created)).guest);
  expect(match).toMatchObject({ matchEnding: 'RESIGNED', points: [0, 0], matchSecret: null, state: null });
  expect(await server.audit(created.gameId)).toMatchObject({ valid: true, complete: true });
});

it('takes a command once, however often it is sent', async () => {
  const key = { idempotencyKey: randomUUID(), entropy: entropy() };
  const created = await createMatch(server);
  const { guest, seat } = await joinMatch(server, created, 'Grace', key);
  await joinMatch(server, created, 'Alan');
  expect(await joinMatch(server, created, 'Grace', key)).toMatchObject({ guest, seat });
  await startMatch(server, created.host);

  const replies = await Promise.all(
    oneTo(6).map((each) => makeMove(server, guest, 'roll', each % 2 ? {} : null, { commandId: 'one' })),
  );
  expect(replies.map(({ match }) => match.state.rolls[1].length)).toEqual([1, 1, 1, 1, 1, 1]);
  expect(await outcome(makeMove(server, guest, 'roll', { note: '' }, { commandId: 'one' }))).toBe(
    'COMMAND_ID_REUSED',
  );
});

it('finds a move stale only by that seat’s own moves', async () => {
  const { host, guest, match } = await runningMatch(server);
  const after = (seenVersion) => ({ seenVersion });
  await makeMove(server, guest);
  const { version } = (await makeMove(server, host, 'roll', {}, after(match.version))).match;
  expect(await outcome(makeMove(server, host, 'roll', {}, after(match.version)))).toBe('STALE_MOVE');
  // Its `Rolled` names the seat too.
  expect(await outcome(makeMove(server, host, 'roll', {}, after(version - 1)))).toBe('accepted');
});

it('lets nobody move in a snapshot between the events of a move', async () => {
  const { gameId, host } = await runningMatch(server);
  const { version } = (await makeMove(server, host)).match;
  expect((await server.match(gameId, version - 1)).toMove).toEqual([]);
  expect((await server.match(gameId, version)).toMove).toEqual([1, 2]);
});

it('is found by its game, and in the lobby only as it is created, joined and ended', async () => {
  const lobby = await server.followLobby();
  const { gameId } = await createMatch(server, { game: 'word' });
  const race = await wholeMatch(server);
  const found = async (filter) =>
    (await server.ask('query ($filter: GameFilter) { games(filter: $filter) { nodes { id } } }', { filter }))
      .nodes;
  expect(await found({ game: 'word' })).toEqual([{ id: gameId }]);
  expect(await found({ game: 'word', playerName: 'ada' })).toEqual([{ id: gameId }]);
  expect(await found({ game: '\0' })).toEqual([]);
  await lobby.find((game) => game.gameId === race.gameId && game.status === 'FINISHED');
  expect(lobby.values.filter((game) => game.gameId === race.gameId).length).toBeLessThanOrEqual(3);
  lobby.stop();
});

describe('secrets', () => {
  it('reach no spectator, feed or log before the end, and are all published then', async () => {
    const { gameId, guest, host } = await runningMatch(server);
    const { view } = await makeMove(server, guest, 'bet', { amount: 424_242 });
    expect(view.bets).toEqual([424_242]);
    const spectator = operatorOf(server);
    await Promise.all([spectator.events(gameId), spectator.transcript(gameId), spectator.audit(gameId)]);
    const entries = await wholeFeed(spectator, { scope: 'ALL' });
    const heard = [
      ...spectator.heard.slice(0, 3),
      JSON.stringify(entries.filter((each) => each.streamId === gameId)),
    ];
    expect((await makeMove(server, host)).view.bets).toEqual([]);

    const { match } = await resignMatch(server, host);
    const { serverSeed, hiddenMoves } = (await server.events(gameId)).at(-1).data;
    expect([match.matchSecret.bonuses[1], hiddenMoves[0].data]).toEqual([view.bonus, { amount: 424_242 }]);
    const secrets = new RegExp(`\\b(7000\\d|424242)\\b|${serverSeed}|${hiddenMoves[0].salt}`);
    expect(heard.join() + server.output()).not.toMatch(secrets);
  });

  it('are shown to each seat alone, also when all send the same subscription', async () => {
    const [ada, grace, eve] = await Promise.all(
      ['Ada', 'Grace', 'Eve'].map((name) => newPlayer(server, name)),
    );
    const created = await createMatch(ada);
    const as = { gameId: created.gameId };
    await joinMatch(grace, created);
    const feeds = [ada, grace].map((player) => followView(player, as));
    await startMatch(ada, as);
    await Promise.all(feeds.map(({ find }) => find(Boolean)));
    await makeMove(grace, as, 'bet', { amount: 3 });
    await feeds[1].find((view) => view?.bets.length);
    const { match } = await resignMatch(ada, as);

    const [first, second] = match.matchSecret.bonuses;
    const shown = await Promise.all(feeds.map(async ({ all }) => (await all()).filter(Boolean)));
    expect(shown).toMatchObject([[{ bonus: first }], [{ bonus: second, bets: [] }, { bets: [3] }]]);
    for (const [client, token, code] of [
      [server, undefined, 'UNAUTHENTICATED'],
      [server, created.inviteCode, 'FORBIDDEN'],
      [eve, undefined, 'FORBIDDEN'],
    ]) {
      expect(await outcome(viewOf(client, { ...as, token }))).toBe(code);
      expect(await outcome(followView(client, { ...as, token }).all())).toBe(code);
    }
  });

  it('stop going to a key that has been replaced', async () => {
    const ada = await newPlayer(server);
    const { gameId, host } = await createMatch(ada);
    await startMatch(ada, { gameId });
    const feed = followView(ada, { gameId });
    await feed.first();
    await ada.library.replacePlayerKey({});
    await makeMove(server, host, 'bet', { amount: 3 });
    expect([await outcome(feed.all()), feed.values.length]).toEqual(['UNAUTHENTICATED', 1]);
  });
});
