import { beforeAll, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { mutationsOf, RUNS } from '../../src/games/domain/fuzz.fixture.js';
import { outcome } from '../kit/client.js';
import { withServer } from '../kit/site.js';
import { solve } from '../kit/solver.js';

// Through a real server, so that whatever a parser lets by must also suit the database.
let server;
withServer((started) => (server = started), { COWBELL_RATE_LIMIT: '0' });
beforeAll(async () => solve(server, (await server.register()).host));

const runs = { ...RUNS, numRuns: RUNS.numRuns / 10 };

async function expectOnly(outcomes, inputs, send) {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(inputs, async (input) => {
      const result = await outcome(send(input));
      seen.add(result);
      expect(outcomes).toContain(result);
    }),
    runs,
  );
  expect(seen).toEqual(new Set(outcomes));
}

it.each(['games', 'leaderboard'])('takes or refuses any cursor of %s', async (list) => {
  const page = (after?) =>
    server.ask(`query ($after: String) { ${list}(after: $after) { pageInfo { endCursor } } }`, { after });
  const { endCursor } = (await page()).pageInfo;
  const inner = Buffer.from(endCursor, 'base64url').toString();
  const largest = inner.replace(/(?<![\w-])\d+(?![\w-])/g, (digits) =>
    '9'.repeat(digits.length > 9 ? 14 : 9),
  );
  const forged = mutationsOf([inner, largest]).map((text) => Buffer.from(text).toString('base64url'));
  await expectOnly(['accepted', 'INVALID_ARGUMENT'], fc.oneof(forged, mutationsOf([endCursor])), page);
});

it('stores, finds and audits any name that it takes', () =>
  expectOnly(['accepted', 'INVALID_NAME'], mutationsOf(['Ada', 'Straße', '👩‍👩‍👧', 'שלום']), async (name) => {
    await server.statistics(name);
    const { gameId } = await server.startPairs({ name });
    const found = await server.ask(
      'query ($name: String) { games(filter: { playerName: $name }) { nodes { gameId } } }',
      { name },
    );
    expect(found.nodes).toContainEqual({ gameId });
    expect((await server.audit(gameId)).valid).toBe(true);
  }));

it('takes or refuses any guess, as its own command id', () =>
  expectOnly(['accepted', 'INVALID_GUESS'], mutationsOf(['1234', '1 2 3 4', '١٢٣٤']), async (guess) =>
    server.guess((await server.playing()).host, guess, { commandId: guess }),
  ));

it('takes or refuses any time', () =>
  expectOnly(
    ['accepted', 'BAD_USER_INPUT'],
    mutationsOf(['2026-01-31T09:05:00.120Z', '0000-01-01 00:00+23:59', '9999-12-31']),
    (since) =>
      server.ask('query ($since: DateTime) { leaderboard(since: $since) { nodes { rank } } }', { since }),
  ));
