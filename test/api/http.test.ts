import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, it } from '@jest/globals';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { fillBlanks, valuesIn } from '../../playground/blanks.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));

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
    { errors: [{ message: expect.any(String), extensions: { code: 'BAD_REQUEST' } }] },
  ]);
});

it.each(['/healthz', '/readyz'])('answers %s', async (path) =>
  expect(await (await get(path)).json()).toEqual({ status: 'ok' }),
);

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
    for (const { description } of mutations) {
      const reply = await server.ask(/```graphql(.*)```/s.exec(description ?? '')?.[1], variables);
      const kind = ['contest', 'duel', 'pairs'].find((each) => reply[each]?.gameId);
      if (!kind) continue;
      created[kind] = reply[kind].gameId;
      variables = {
        gameId: created[kind],
        token: reply.hostToken ?? reply.token,
        inviteCode: reply.inviteCode,
      };
    }
    expect((await server.contest(created.contest)).turns).toMatchObject([
      { attemptsLeft: 9 },
      { status: 'FORFEITED' },
      { playerName: 'Alan' },
    ]);
    expect(await server.duel(created.duel)).toMatchObject({ ranked: false, ending: 'RESIGNED' });
    expect((await server.pairs(created.pairs)).revealed).toHaveLength(1);
  });
});

describe('the playground', () => {
  it('is what a browser gets at /graphql, and loads only what this server has', async () => {
    const page = await get('/graphql', { accept: 'text/html' });
    const links = Array.from(
      (await page.text()).matchAll(/(?:src|href)="(?!data:)(.*?)"/g),
      ([, link]) => link,
    );
    expect(links.length).toBeGreaterThan(5);
    for (const link of links) {
      expect(link).toMatch(/^\/playground\//);
      expect((await (await get(link)).text()).length).toBe(readFileSync(`dist${link}`, 'utf8').length);
    }
  });

  it('has tabs that play a whole game of each kind, in order', async () => {
    const replies = JSON.parse('{}');
    let values;
    for (const tab of JSON.parse(await (await get('/playground/tabs.json')).text())) {
      const [, kind, name = ''] = /^(query|mutation|subscription) (\w+)/m.exec(tab.query) ?? [];
      const variables = fillBlanks(JSON.parse(tab.variables || '{}'), values);
      if (kind === 'subscription') {
        await (replies[name] = server.subscribe(tab.query, variables)).first();
      } else {
        const reply = await server.post(tab.query, variables);
        expect(reply.errors).toBeUndefined();
        values = { ...values, ...valuesIn(reply) };
        replies[name] = reply.data;
      }
    }
    expect(replies.Guess.submitGuess.attempt.hint.cwp).toBe('1C1W2P');
    expect(replies.Results.ranking).toMatchObject([
      { playerName: 'Ada', attemptCount: 2 },
      { playerName: 'Grace' },
    ]);
    expect((await replies.Watch.all()).at(-1).ranking).toMatchObject([
      { status: 'SOLVED' },
      { status: 'FORFEITED' },
    ]);
    expect((await replies.Events.all()).at(-1).type).toBe('ContestEnded');
    expect(replies.DuelGuess.submitDuelGuess.message).toContain('1234 gets +1 -2');
    expect(replies.Resign.resignDuel.duel).toMatchObject({
      winner: 'COMPUTER',
      computerSecret: { value: '5314' },
    });
    expect(replies.Match.revealCell.pairs.outcome).toBe('WON');
    expect(replies.Audit.audit).toMatchObject({ valid: true, complete: true });
    expect(replies.Review.review).toMatchObject([{ guess: '1234' }, { guess: '5314' }]);
  });
});
