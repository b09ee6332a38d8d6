import { describe, expect, it } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { oneTo, outcome } from '../kit/client.js';
import { EVENT, GAME } from '../kit/fields.js';
import { longestContest } from '../kit/plays.js';
import { NEW_ID } from '../kit/request-ids.js';
import { withServer } from '../kit/site.js';

let server;
// These limits hold with the others lifted.
withServer((started) => (server = started), { COWBELL_RATE_LIMIT: '0' });

const times = (count, text) =>
  oneTo(count)
    .map((each) => text.replaceAll('#', each))
    .join(' ');
const nested = (count, open, inner, close) => `${open.repeat(count)}${inner}${close.repeat(count)}`;
const types = (depth) => `{ __type(name: "Game") { ${nested(depth - 2, 'ofType {', 'name', '}')} } }`;
const doubling = (count) =>
  `{ ...F0 } fragment F${count} on Query { ...Missing } ${oneTo(count)
    .map((each) => `fragment F${each - 1} on Query { ...F${each} ...F${each} }`)
    .join(' ')}`;
const PAGES = `query ($first: Int!) { ${times(4, 'a#: games(first: $first) { nodes { ...All } }')} } fragment All on Game { ${GAME} }`;
const NAMED = 'query ($name: String) { statistics(playerName: $name) { duels } }';
const REGISTER = 'mutation ($names: [String!]!) { registerPlayers(input: { names: $names }) { hostToken } }';

describe.each(['ask', 'askOverSocket'])('%s', (ask) => {
  it.each([
    ['5,000 tokens', `{ ${'a '.repeat(5000)} }`, {}],
    ['2,000 lines', `${'\n'.repeat(2000)}{ serverTime }`, {}],
    ['100 operations and fragments', times(101, 'query Q# { serverTime }'), {}],
    ['20 levels of fields', types(21), {}],
    ['20 levels of fields', `{ ...A } fragment A on Query ${types(21)}`, {}],
    ['20 levels of fragments', `{ ${nested(21, '... {', 'serverTime', '}')} }`, {}],
    ['20 levels|nested too deeply', nested(1600, '{ a ', '', '}'), {}],
    ['20 levels of lists', `{ ${times(2, `game(id: ${nested(1200, '[', '1', ']')}) { id }`)} }`, {}],
    ['20 levels of lists', `{ game(id: ${nested(21, '{ a: ', '1', '}')}) { id } }`, {}],
    ['20 levels of lists', `query ($a: ${nested(21, '[', 'ID', ']')}) { game(id: $a) { id } }`, {}],
    ['50 aliases', `{ ${times(51, 'a#: serverTime')} }`, {}],
    [
      '50 aliases',
      `{ ${times(6, 'a#: statistics { ...A }')} } fragment A on Statistics { ${times(9, 'b#: duels')} }`,
      {},
    ],
    ['50 repeats', `{ ${times(51, 'serverTime')} }`, {}],
    ['50 repeats', `{ serverTime } fragment Unused on Query { ${times(51, 'serverTime')} }`, {}],
    ['5,000 selections', doubling(19), {}],
    ['at most 600,000', PAGES, { first: 100 }],
    [
      'at most 600,000',
      PAGES.replace('{ a1', '{ b: games(first: -2000000) { nodes { id } } a1'),
      { first: 100 },
    ],
    [
      'at most 600,000',
      `subscription { lobbyChanged { ... on Contest { ${times(30, 'a#: turns { attempts { id } }')} } } }`,
      {},
    ],
    ['100 items', REGISTER, { names: oneTo(101).map(String) }],
    ['100 items', `mutation { registerPlayers(input: { names: [${times(101, '"#"')}] }) { hostToken } }`, {}],
    ['1,000 values', REGISTER, { names: Array(11).fill(oneTo(100)) }],
    ['1,000 values', REGISTER, { names: JSON.parse(nested(1500, '[', '', ']')) }],
    ['10,000 characters', NAMED, { name: 'x'.repeat(10_001) }],
    ['10,000 characters', `{ statistics(playerName: "${'x'.repeat(10_001)}") { duels } }`, {}],
  ])('refuses more than %s (%#)', async (limit, query, variables) => {
    await expect(server[ask](query, variables)).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringMatching(limit),
    });
  });

  it('takes what is just within each limit, and counts a page size anew each time', async () => {
    for (const [query, variables] of [
      [types(20)],
      [`{ ${times(50, 'a#: serverTime')} }`],
      [`{ ${times(50, 'serverTime')} }`],
      [NAMED, { name: 'x'.repeat(10_000) }],
      [PAGES, { first: 10 }],
    ]) {
      expect(await outcome(server[ask](query, variables))).toBe('accepted');
    }
    expect(await outcome(server[ask](PAGES, { first: 100 }))).toBe('LIMIT_EXCEEDED');
    expect(await outcome(server[ask](REGISTER, { names: oneTo(100).map(String) }))).toBe(
      'INVALID_PLAYER_COUNT',
    );
  });

  it('takes the fullest introspection, and every field of the longest game', async () => {
    const all = {
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
      inputValueDeprecation: true,
      oneOf: true,
    };
    expect((await server[ask](getIntrospectionQuery(all))).types.length).toBeGreaterThan(50);
    const { gameId } = await longestContest(server);
    expect(await server[ask](`{ events(gameId: "${gameId}") { ${EVENT} } }`)).toHaveLength(162);
    expect(
      await outcome(server[ask](`{ games(first: 100) { nodes { ${GAME} } edges { node { ${GAME} } } } }`)),
    ).toBe('accepted');
  });

  it('leaves a cycle of fragments, and a choice of operations, to be named as such', async () => {
    await expect(server[ask]('{ ...A } fragment A on Query { ...A }')).rejects.toThrow(/within itself/);
    expect(await outcome(server[ask]('query A { serverTime } query B { serverTime }'))).toBe(
      'OPERATION_RESOLUTION_FAILURE',
    );
  });
});

it('answers a body over 128 KiB with 413', async () => {
  const send = (bytes) =>
    fetch(server.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"query":"{ serverTime }"}'.padEnd(bytes),
    });
  expect((await send(2 ** 17)).status).toBe(200);
  const refused = await send(2 ** 17 + 1);
  expect([refused.status, await refused.json()]).toEqual([
    413,
    {
      errors: [
        {
          message: expect.stringContaining('131,072 bytes'),
          extensions: { code: 'LIMIT_EXCEEDED', requestId: NEW_ID },
        },
      ],
    },
  ]);
});

it('holds a GET to the same limits', async () => {
  const response = await fetch(
    `${server.url}?${new URLSearchParams({ query: PAGES, variables: '{"first":100}' }).toString()}`,
  );
  expect([response.status, (await response.json()).errors[0].extensions]).toEqual([
    400,
    { code: 'LIMIT_EXCEEDED', requestId: NEW_ID },
  ]);
});
