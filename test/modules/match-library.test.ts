import { execFileSync } from 'node:child_process';
import { expect, it } from '@jest/globals';
import { createClient, UnfairDrawError } from '../../src/lib/client.js';
import { verify } from '../../src/lib/verify.js';
import race from '../games/race.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started), { games: [race, { ...race, name: 'broken', decide: () => 1 }] });

async function started(client, game = 'race') {
  const { match, token } = await client.createMatch({ game, name: 'Ada' });
  const seat = { gameId: match.gameId, token };
  await client.startMatch(seat);
  return seat;
}

async function all(iterable) {
  const values: unknown[] = [];
  for await (const value of iterable) values.push(value);
  return values;
}

it('plays, follows and verifies a match', async () => {
  const client = createClient({ url: server.url });
  const seat = await started(client);
  const { view } = await client.makeMove({ ...seat, move: 'bet', data: { amount: 2 } });
  const { match } = await client.resignMatch(seat);
  expect(match).toMatchObject({ ending: 'RESIGNED', secret: { bonuses: [expect.any(Number)] } });
  expect(await client.game(seat.gameId)).toEqual(match);
  expect((await client.match(seat.gameId, { lastLines: 1 }))?.story).toEqual(['Ada resigns. Ada: 0 points.']);
  expect([await client.matchView(seat), ...(await all(client.matchViewChanged(seat)))]).toEqual([view, view]);
  expect((await all(client.gameEvents(seat.gameId))).at(-1)).toMatchObject({
    type: 'MatchEnded',
    game: match,
  });
  const report = verify(await client.transcript(seat.gameId), { games: [race], keys: await client.keys() });
  expect(report).toMatchObject({ valid: true, complete: true, signatures: { signedUpTo: match.version } });
});

it.each([
  ['swaps its entropy', (body) => body.replace(/(?<="entropy":")\w+/, '0'.repeat(32)), String],
  [
    'first shows another commitment',
    String,
    (text) => text.replace(/(?<=^\{"data":\{"match".*"seedCommitment":")\w+/, '0'),
  ],
])('finds out a server that %s', async (_, request, reply) => {
  const client = createClient({
    url: server.url,
    fetch: async (url, options) => {
      const response = await fetch(url, { ...options, body: request(options.body) });
      return { status: response.status, text: () => response.text().then(reply) };
    },
  });
  const seat = await started(client);
  await expect(client.resignMatch(seat)).rejects.toThrow(UnfairDrawError);
});

it('does not send a move again whose rules failed', async () => {
  const client = createClient({ url: server.url, shouldRetry: () => JSON.parse('') });
  await expect(client.makeMove({ ...(await started(client, 'broken')), move: 'roll' })).rejects.toThrow(
    'failed in decide',
  );
});

it('has example games whose own tests pass', () => {
  const files = ['number', 'word', 'liars-dice'].map((name) => `examples/games/${name}.test.js`);
  expect(execFileSync(process.execPath, ['--test', ...files], { encoding: 'utf8' })).toMatch(
    /pass 7\n.*fail 0/,
  );
});
