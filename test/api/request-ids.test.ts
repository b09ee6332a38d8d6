import { expect, it } from '@jest/globals';
import { Client } from '../kit/client.js';
import { operatorOf, WITH_ADMIN } from '../kit/feed.js';
import { beginDaily, newPlayer, openDates } from '../kit/players.js';
import { NEW_ID } from '../kit/request-ids.js';
import { withSites } from '../kit/site.js';
import { bareSocket, metric } from '../kit/socket.js';
import { newTournament, scored } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const REFUSED = '{ games(first: -1) { nodes { id } } }';

const sending = ({ url }, id, key?) =>
  new Client(url, { 'x-request-id': id, ...(key && { authorization: `Bearer ${key}` }) });
const linesOf = (server) =>
  server
    .wholeOutput()
    .split('\n')
    .flatMap((line) => (line ? JSON.parse(line) : []));

/** The feed's entries for one stream, once it has an event of this type. */
const entriesOf = (server, id, type, scope = 'ALL') =>
  until(async () => {
    const feed = await operatorOf(server).ask(
      `{ feed(scope: ${scope}) { entries { streamId version type metadata } } }`,
    );
    const entries = feed.entries.filter(({ streamId }) => streamId === id);
    return entries.some((entry) => entry.type === type) && entries;
  });

it('gives every reply and error the id that was sent, or a new one if that is not safe', async () => {
  const server = await (await newSite()).start();
  const { hostToken } = await server.register();
  for (const [sent, expected] of [
    ['edge-7:a.b', 'edge-7:a.b'],
    ['x'.repeat(128), 'x'.repeat(128)],
    ...['', 'x'.repeat(129), 'a "b"', hostToken].map((unsafe) => [unsafe, NEW_ID]),
  ]) {
    for (const query of [REFUSED, '{ nothing }', '{']) {
      const response = await sending(server, sent).fetch(query);
      const id = response.headers.get('x-request-id');
      expect(id).toEqual(expected);
      expect(await response.json()).toMatchObject({ errors: [{ extensions: { requestId: id } }] });
    }
  }
  const badJson = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{' };
  expect(await (await fetch(server.url, badJson)).json()).toMatchObject({
    errors: [{ extensions: { requestId: NEW_ID } }],
  });
  expect((await fetch(new URL('/healthz', server.url))).headers.get('x-request-id')).toEqual(NEW_ID);
});

it('gives each operation on a socket an id of its own', async () => {
  const socket = await bareSocket(await (await newSite()).start());
  socket.ask(REFUSED);
  socket.ask('subscription { gameUpdated(gameId: "none") { id } }');
  const payload = { query: '{ nothing }', extensions: { 'X-Request-Id': 'mine' } };
  socket.send(JSON.stringify({ type: 'subscribe', id: '3', payload }));
  const idOf = (operation) =>
    until(
      () =>
        /"requestId":"(.*?)"/.exec(JSON.stringify(socket.messages.filter(({ id }) => id === operation)))?.[1],
    );
  const ids = [await idOf('1'), await idOf('2'), await idOf('3')];
  socket.close();
  expect(ids).toEqual([NEW_ID, NEW_ID, 'mine']);
  expect(ids[0]).not.toBe(ids[1]);
});

it('leads from a server’s error to its log line', async () => {
  const site = await newSite();
  const server = await site.start();
  await site.sql('ALTER TABLE leaderboard RENAME TO broken');
  const { errors } = await server.post('{ leaderboard { nodes { rank } } }');
  const { code, requestId } = errors[0].extensions;
  expect([code, requestId]).toEqual(['INTERNAL_SERVER_ERROR', NEW_ID]);
  expect(linesOf(server).filter(({ level }) => level === 'error')).toMatchObject([
    { requestId, msg: expect.stringContaining('A table is missing') },
  ]);
});

it('logs an operation that takes over a second, and counts queries', async () => {
  const site = await newSite();
  const server = await site.start();
  await server.ask('{ leaderboard { nodes { rank } } }');
  await server.post(REFUSED);
  await site.sql(
    'ALTER TABLE leaderboard RENAME TO quick',
    `CREATE FUNCTION slowly() RETURNS SETOF quick LANGUAGE sql AS 'SELECT pg_sleep(1.05); TABLE quick'`,
    'CREATE VIEW leaderboard AS SELECT * FROM slowly()',
  );
  await sending(server, 'slow-1').ask(
    'query Top { leaderboard { nodes { rank } } statistics(playerName: "Ada") { duels } }',
  );
  const line = await until(() => linesOf(server).find(({ requestId }) => requestId === 'slow-1'));
  expect(line).toMatchObject({ level: 'warn', msg: 'An operation was slow.', operation: 'Top' });
  expect(server.wholeOutput()).not.toContain('Ada');
  expect([
    await metric(server, 'cowbell_queries_total{query="leaderboard",outcome="OK"}'),
    await metric(server, 'cowbell_queries_total{query="games",outcome="INVALID_ARGUMENT"}'),
    await metric(server, 'cowbell_query_duration_seconds_count{query="leaderboard"}'),
  ]).toEqual([2, 1, 2]);
});

it('keeps each request’s id with its own events, though they share a commit', async () => {
  const server = await (await newSite()).start(WITH_ADMIN);
  const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
  const games = await Promise.all(ids.map((id) => sending(server, id).register()));
  for (const [index, { gameId }] of games.entries()) {
    expect((await entriesOf(server, gameId, 'PlayersRegistered'))[0].metadata).toEqual({
      correlationId: ids[index],
    });
  }
  expect((await entriesOf(server, games[0].gameId, 'PlayersRegistered', 'LISTED'))[0].metadata).toBeNull();
});

it('leads from a time-out back to the request that started the turn', async () => {
  const server = await (await newSite()).start(WITH_ADMIN);
  const game = await server.register({ rules: { turnSeconds: 1 } });
  await sending(server, 'start-1').start(game.host);
  const entries = await entriesOf(server, game.gameId, 'ContestEnded');
  const { id: causationId } = (await server.events(game.gameId))[1];
  expect(entries.slice(1).map(({ type, metadata }) => [type, metadata])).toEqual([
    ['TurnStarted', { correlationId: 'start-1' }],
    ['TurnEnded', { correlationId: 'start-1', causationId }],
    ['ContestEnded', { correlationId: 'start-1', causationId }],
  ]);
});

it('leads from a scored round back to the request that closed it, and says who played what', async () => {
  const server = await (await newSite()).start(WITH_ADMIN);
  const cup = await newTournament(server, ['Ada', 'Grace']);
  await cup.open();
  const { gameId } = await cup.begin(cup.entrants[1]);
  await sending(server, 'close-1', cup.organiser.key).library.closeRound(cup.on({ round: 1 }));
  await scored(server, cup.id);

  const entries = await entriesOf(server, cup.id, 'RoundScored');
  const closed = entries.find(({ type }) => type === 'RoundClosed');
  expect(closed.metadata).toEqual({ correlationId: 'close-1' });
  const answering = { correlationId: 'close-1', causationId: `${cup.id}:event:${closed.version}` };
  expect(entries.at(-1).metadata).toEqual(answering);
  const game = await entriesOf(server, gameId, 'ContestEnded');
  expect(game.at(-1).metadata).toEqual(answering);
  expect(game[0].metadata).toEqual({ correlationId: NEW_ID, tournament: cup.id, round: 1, entrant: 2 });

  const ada = await newPlayer(server);
  const [daily] = await entriesOf(server, (await beginDaily(ada)).gameId, 'PlayersRegistered');
  expect(daily.metadata).toEqual({ correlationId: NEW_ID, players: { 1: ada.id }, daily: openDates()[0] });

  const all = await operatorOf(server).ask('{ feed(scope: ALL) { entries { metadata } } }');
  expect(new Set(all.entries.flatMap(({ metadata }) => Object.keys(metadata)))).toEqual(
    new Set([
      'correlationId',
      'causationId',
      'players',
      'playerId',
      'daily',
      'tournament',
      'round',
      'entrant',
    ]),
  );
});
