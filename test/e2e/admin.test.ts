import { expect, it } from '@jest/globals';
import { wholeContest, wholeDuel } from '../kit/plays.js';
import { failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { answers, EMPTY_READ_MODELS, stock, underLoad } from '../kit/stock.js';

const newSite = withSites();

async function tamper(site, ...statements) {
  expect((await site.sql(...statements)).filter((result) => typeof result === 'string')).toEqual([]);
}

it('reports emptied read models, and rebuilds them under load so that every query answers as before', async () => {
  const site = await newSite();
  const server = await site.start();
  const { gameIds, ranked, live } = await stock(server);
  const before = await answers(server, gameIds);
  expect(await site.run(['audit', '--all']).fed()).toMatchObject({
    code: 0,
    output: expect.stringContaining('100%  60 logs'),
    stdout: expect.stringMatching(
      /^Audited 60 games .*: 6 valid and complete, 54 valid so far, 0 with findings.\n$/,
    ),
  });

  await tamper(site, EMPTY_READ_MODELS);
  const { findings } = await server.audit(ranked.gameId);
  expect(
    new Set(findings.map(({ check, message }) => `${check} ${/table (\w+)/.exec(message)?.[1]}`)),
  ).toEqual(new Set(EMPTY_READ_MODELS.match(/[a-z_]+/g)?.map((table) => `READ_MODEL ${table}`)));
  expect(await site.run(['audit', '--all']).exit).toEqual({
    code: 1,
    output: expect.stringMatching(/60 with findings.\nIn 60 of those only the read models disagree/),
  });

  const lobby = await server.followLobby();
  const rebuilt = await underLoad(server, () => site.run(['rebuild']).exit);
  expect(rebuilt).toMatchObject({
    code: 0,
    output: expect.stringMatching(/Rebuilding \[#+-+\].*: 60 repaired/s),
  });
  expect(rebuilt.gameIds.length).toBeGreaterThan(0);
  expect(await answers(server, gameIds)).toEqual(before);
  expect(await underLoad(server, () => site.run(['audit', '--all']).exit)).toMatchObject({ code: 0 });

  await server.guess(live.host, '5314');
  await lobby.first();
  expect(lobby.values).toMatchObject([{ gameId: live.gameId, status: 'FINISHED' }]);
});

it('names each wrong, missing and surplus row, and rebuilds one game or all, with or without a server', async () => {
  const site = await newSite();
  const server = await site.start();
  const [{ gameId, contest }, other, orphan] = [
    await wholeContest(server),
    await wholeContest(server),
    crypto.randomUUID(),
  ];
  const before = await answers(server, [gameId, other.gameId, orphan]);
  await tamper(
    site,
    'UPDATE attempts SET correct = 3 WHERE version = 4',
    `DELETE FROM standings WHERE seat = 2 AND game_id = '${gameId}'`,
    `INSERT INTO leaderboard VALUES ('${gameId}', 6, 1, NULL, 'Cheat', 1, 1, now())`,
    `INSERT INTO standings VALUES ('${orphan}', 1, 'Nobody', 'SOLVED', 1, 1)`,
  );

  expect(await server.audit(gameId)).toMatchObject({
    valid: false,
    complete: true,
    findings: [
      {
        check: 'READ_MODEL',
        version: 4,
        message:
          "Ada's guess 1 (1234) is not the same in the server's lists as in the log. Expected correct to be 1 in a row for version 4 in the table attempts, but found 3.",
      },
      {
        check: 'READ_MODEL',
        version: 10,
        message: expect.stringMatching(/a row for seat 2 in the table standings.*none/),
      },
      { check: 'READ_MODEL', version: null, message: expect.stringContaining('table leaderboard') },
    ],
  });
  expect(await server.audit(orphan)).toBeNull();
  expect(await site.run(['rebuild', gameId]).exit).toEqual({
    code: 0,
    output: expect.stringContaining('1 game: 1 repaired'),
  });
  expect((await site.run(['audit', gameId]).exit).code).toBe(0);
  const receipts = [other.contest, contest].flatMap(({ headHash }) => ['--receipt', headHash]);
  expect((await site.run(['audit', gameId, ...receipts]).exit).code).toBe(1);

  await server.stop();
  const { code, stdout } = await site.run(['audit', '--all']).fed();
  expect([code, stdout.match(/^\S+(?=: NOT VALID)/gm)]).toEqual([1, [other.gameId, orphan].sort()]);
  expect((await site.run(['rebuild']).exit).output).toContain('2 repaired, 1 already right');
  expect(await answers(await site.start(), [gameId, other.gameId, orphan])).toEqual(before);
});

it('reports a log that was tampered with, and keeps its read models as evidence', async () => {
  const site = await newSite();
  const server = await site.start();
  const [contest, duel] = [await wholeContest(server), await wholeDuel(server)];
  const hints = await server.hintHistory(contest.gameId);
  await tamper(
    site,
    'ALTER TABLE events DISABLE TRIGGER events_append_only',
    `UPDATE events SET data = jsonb_set(data, '{hint,correct}', '0') WHERE game_id = '${contest.gameId}' AND version = 4`,
    `DELETE FROM events WHERE game_id = '${duel.gameId}' AND version = 1`,
  );

  expect((await server.audit(contest.gameId)).findings).toMatchObject(
    ['CHAIN', 'RULES', 'READ_MODEL'].map((check) => ({ check, version: 4 })),
  );
  expect((await server.audit(duel.gameId)).findings[0]).toMatchObject({ check: 'CHAIN', version: 1 });
  expect(await site.run(['rebuild']).exit).toEqual({
    code: 1,
    output: expect.stringMatching(/log is in doubt.*2 left alone/s),
  });
  expect(await server.hintHistory(contest.gameId)).toEqual(hints);

  for (const subcommand of ['audit', 'rebuild']) {
    expect(await site.run([subcommand, crypto.randomUUID()]).exit).toEqual(failure(/There is no game/, 2));
  }
  expect(await site.run(['audit']).exit).toEqual(failure(/GAME or --all/, 2));
  for (const authorization of ['', 'Bearer ', `Bearer ${'0'.repeat(64)}`]) {
    const body = JSON.stringify({ step: 'streamsFrom', args: [duel.gameId] });
    const headers = { authorization, 'content-type': 'application/json' };
    expect((await fetch(new URL('/upkeep', server.url), { method: 'POST', headers, body })).status).toBe(404);
  }
});

it('suspects a log that has lost its last events, or all, and rebuilds from what is left only when forced', async () => {
  const site = await newSite();
  const server = await site.start();
  const games = [await wholeContest(server), await wholeContest(server), await wholeDuel(server)];
  const [between, within, whole] = games.map(({ gameId }) => gameId);
  const before = await answers(server, [between, within]);
  await tamper(
    site,
    'ALTER TABLE events DISABLE TRIGGER events_append_only',
    `DELETE FROM events WHERE game_id = '${between}' AND version > 4`,
    `DELETE FROM events WHERE game_id = '${within}' AND version > 5`,
    `DELETE FROM events WHERE game_id = '${whole}'`,
  );

  const chainOf = async (gameId) =>
    (await server.audit(gameId)).findings.filter(({ check }) => check === 'CHAIN');
  expect(await chainOf(between)).toMatchObject([
    { version: 5, message: expect.stringContaining('may have been lost') },
  ]);
  expect((await chainOf(within))[0]).toMatchObject({
    version: 6,
    message: expect.stringContaining('Expected TurnEnded'),
  });
  expect((await site.run(['audit', '--all']).exit).output).toMatch(/3 with findings.\n$/);
  expect(await site.run(['rebuild']).exit).toEqual({
    code: 1,
    output: expect.stringContaining('3 left alone'),
  });
  expect((await answers(server, [between, within])).slice(-4)).toEqual(before.slice(-4));

  expect((await site.run(['rebuild', '--force']).exit).output).toContain(
    '2 repaired, 0 already right, 1 left alone',
  );
  expect(await server.audit(between)).toMatchObject({ valid: true, complete: false });
});
