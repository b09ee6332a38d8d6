import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, it } from '@jest/globals';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { operatorOf, WITH_ADMIN } from '../kit/feed.js';
import { entropy, WITH_GAMES } from '../kit/matches.js';
import { newPlayer, openDates, withKey } from '../kit/players.js';
import { NEW_ID, withAnyIds } from '../kit/request-ids.js';
import { withServer } from '../kit/site.js';
import { newTournament } from '../kit/tournaments.js';

let server;
withServer((started) => (server = started), { ...WITH_GAMES, ...WITH_ADMIN });

const introspect = async () => (await server.post(getIntrospectionQuery())).data;
const get = (path, headers = {}) => fetch(new URL(path, server.url), { headers });

it('passes the graphql-http audit with no error', async () => {
  const results = await auditServer({ url: server.url });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status === 'error').map(({ name }) => name)).toEqual([]);
});

it.each([
  ['application/json', '{"query":', 400],
  ['application/x-www-form-urlencoded', 'query={serverTime}', 415],
])('answers a bad %s body in GraphQL’s form', async (type, body, status) => {
  const response = await fetch(server.url, { method: 'POST', headers: { 'content-type': type }, body });
  expect([response.status, await response.json()]).toEqual([
    status,
    { errors: [{ message: expect.any(String), extensions: { code: 'BAD_REQUEST', requestId: NEW_ID } }] },
  ]);
});

it.each(['/healthz', '/readyz'])('answers %s', async (path) =>
  expect(await (await get(path)).json()).toEqual({ status: 'ok' }),
);

it.each(['{serverTime}', '{nonsense}'])('forbids caching its reply to a GET of %s', async (query) => {
  const response = await get(`/graphql?query=${query}`, { 'apollo-require-preflight': 'yes' });
  expect(response.headers.get('cache-control')).toBe('no-store');
});

it('answers at /graphql/ too, and sends a browser from there to the playground', async () => {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{"query":"{__typename}"}',
  };
  expect(await (await fetch(`${server.url}/`, post)).json()).toEqual({ data: { __typename: 'Query' } });
  expect(await fetch(`${server.url}/`, { headers: { accept: 'text/html' } })).toMatchObject({
    status: 200,
    url: server.url,
  });
});

it('answers a client that offers HTTP/2 in plain HTTP', async () => {
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': '',
    'content-type': 'application/json',
  };
  const [response] = await once(
    request(server.url, { method: 'POST', headers }).end('{"query":"{ __typename }"}'),
    'response',
  );
  expect(await json(response)).toEqual({ data: { __typename: 'Query' } });
});

describe('the schema', () => {
  it('describes every type, field, argument and value', async () => {
    const types = (await introspect()).__schema.types.filter(({ name }) => !name.startsWith('__'));
    const parts = types.flatMap((type) => {
      const members = [type.fields, type.inputFields, type.enumValues].flatMap((list) => list ?? []);
      return [type, ...members, ...members.flatMap(({ args }) => args ?? [])].map((part) => ({
        ...part,
        of: type.name,
      }));
    });
    expect(parts.length).toBeGreaterThan(300);
    expect(parts.filter(({ description }) => !description).map(({ of, name }) => `${of}.${name}`)).toEqual(
      [],
    );
  });

  it('gives every mutation an example, and the examples play', async () => {
    const mutations = Object.values(
      buildClientSchema(await introspect())
        .getMutationType()
        ?.getFields() ?? {},
    );
    // Each game's examples come in order, after the one that creates it.
    const created = JSON.parse('{}');
    let variables;
    const exampleOf = (wanted) =>
      /```graphql(.*)```/s.exec(mutations.find(({ name }) => name === wanted)?.description ?? '')?.[1];
    const organiser = await newPlayer(server);
    const { joinCode: code, tournament } = await organiser.ask(exampleOf('createTournament'));
    const inTournament =
      `joinTournament setEntryOpen openRound playRound closeRound renameEntrant reissueEntry removeEntrant
      finishTournament deleteTournament createTournament`.split(/\s+/);
    for (const name of inTournament)
      await organiser.ask(exampleOf(name), { code, tournamentId: tournament.id });

    for (const { name } of mutations.filter((each) => !inTournament.includes(each.name))) {
      if (name === 'setHidden') {
        await operatorOf(server).ask(exampleOf(name), { gameId: created.contest });
        continue;
      }
      if (name === 'playRoundMatch') {
        const cup = await newTournament(server, ['Ada'], { game: 'word' });
        await cup.open();
        await cup.entrants[0].ask(exampleOf(name), cup.on());
        continue;
      }
      if (/Player(Key)?$|Daily/.test(name)) {
        const player = withKey(server, (await server.ask(exampleOf('createPlayer'))).key);
        await player.ask(exampleOf(name), { date: openDates()[0], idempotencyKey: randomUUID() });
        continue;
      }
      if (name === 'offerRematch')
        for (const seat of [1, 3])
          await server.forfeit({ gameId: variables.gameId, token: variables.token }, { seat });
      const reply = await server.ask(exampleOf(name), variables);
      const kind = ['contest', 'duel', 'pairs', 'match'].find((each) => reply[each]?.gameId);
      if (!kind || name === 'offerRematch') continue;
      created[kind] = reply[kind].gameId;
      variables = {
        gameId: created[kind],
        token: reply.hostToken ?? reply.token,
        inviteCode: reply.inviteCode,
        entropy: entropy(),
      };
    }
    expect((await server.contest(created.contest)).turns).toMatchObject([
      { attemptsLeft: 9 },
      { status: 'FORFEITED' },
      { playerName: 'Alan' },
    ]);
    expect(await server.duel(created.duel)).toMatchObject({ ranked: false, ending: 'RESIGNED' });
    expect((await server.pairs(created.pairs)).revealed).toHaveLength(1);
    expect((await server.match(created.match)).points).toEqual([0, 3]);
  });
});

it.each([
  ['{', {}],
  ['{ nonsense }', {}],
  ['query A { serverTime } query B { serverTime }', {}],
  ['query ($id: ID!) { game(id: $id) { id } }', {}],
  ['query ($n: Int!) { games(first: $n) { nodes { id } } }', { n: 'many' }],
  ['{ games(first: 0) { nodes { id } } }', {}],
  [`{ ${'serverTime '.repeat(51)} }`, {}],
])('gives the same error over HTTP and WebSocket for %s', async (query, variables) => {
  const { errors } = await server.post(query, variables);
  await expect(server.askOverSocket(query, variables)).rejects.toThrow();
  const { payload } = server.heard.map((text) => JSON.parse(text)).findLast((message) => message.payload);
  expect(payload.errors ?? payload).toEqual(withAnyIds(errors));
});
