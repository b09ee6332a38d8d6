import { resolve } from 'node:path';
import { expect, it } from '@jest/globals';
import { Client, outcome } from '../kit/client.js';
import { solveDaily, newPlayer } from '../kit/players.js';
import { BUILT } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const TRACED = BUILT.toSpliced(1, 0, '--import', resolve('examples/tracing.js'));

it('gives the OpenTelemetry SDK a span for each operation, command, commit and batch', async () => {
  const server = await (await newSite()).spawn({}, TRACED);
  const spans = () => (server.output().match(/^\{"name".*\n/gm) ?? []).map((line) => JSON.parse(line));
  const caller = (digit) => ({
    traceId: digit.repeat(32),
    spanId: digit.repeat(16),
    client: new Client(server.url, {
      traceparent: `00-${digit.repeat(32)}-${digit.repeat(16)}-01`,
      'x-request-id': `request-${digit}`,
    }),
  });
  /** The names from the caller's span down. */
  const chainOf = async ({ traceId, spanId }) => {
    await until(() => spans().some(({ parentId }) => parentId === spanId));
    const trace = spans().filter((span) => span.traceId === traceId);
    const below = (id) =>
      trace.filter(({ parentId }) => parentId === id).flatMap((span) => [span, ...below(span.spanId)]);
    expect(below(spanId)).toHaveLength(trace.length);
    return below(spanId);
  };

  const [one, two, three, four] = [caller('1'), caller('2'), caller('3'), caller('4')];
  const [game] = await Promise.all([
    one.client.register({ names: ['Lovelace'], seed: 'a-secret-seed' }),
    two.client.askOverSocket('mutation Begin { startPairs(input: { name: "Lovelace" }) { token } }'),
  ]);
  await two.client.disconnect();
  expect(await outcome(three.client.guess(game.host, '1234'))).toBe('TURN_NOT_STARTED');
  await four.client.ask('{ serverTime }');

  const span = (name, digit, more = {}) => ({
    name,
    attributes: { 'cowbell.request_id': `request-${digit}`, ...more },
  });
  expect(await chainOf(one)).toMatchObject([
    span('mutation registerPlayers', 1, { 'graphql.operation.type': 'mutation' }),
    { name: 'command registerPlayers' },
    { name: 'commit' },
  ]);
  expect(await chainOf(two)).toMatchObject([
    span('mutation Begin', 2),
    { name: 'command startPairs' },
    { name: 'commit' },
  ]);
  // A refusal is no fault of the server's.
  expect((await chainOf(three))[1]).toMatchObject({
    name: 'command submitGuess',
    attributes: { 'error.type': 'TURN_NOT_STARTED' },
    status: { code: 0 },
  });
  expect(await chainOf(four)).toMatchObject([span('query serverTime', 4), { name: 'query serverTime' }]);

  const player = await newPlayer(server, 'Lovelace');
  await solveDaily(player);
  const batch = await until(() => spans().find(({ name }) => name === 'subscriber daily-standings'));
  expect(batch.parentId).toBeUndefined();
  for (const secret of ['Lovelace', 'a-secret-seed', game.hostToken, player.key])
    expect(server.output()).not.toContain(secret);
});
