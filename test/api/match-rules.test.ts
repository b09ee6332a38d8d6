import { expect, it } from '@jest/globals';
import * as z from 'zod';
import race from '../games/race.js';
import { oneTo, outcome } from '../kit/client.js';
import {
  createMatch,
  joinMatch,
  makeMove,
  resignMatch,
  runningMatch,
  startMatch,
  wholeMatch,
} from '../kit/matches.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();

const fail = () => {
  throw new Error('Out of cheese.');
};
const changed = { ...race, points: ({ bonuses }) => bonuses && bonuses.map(() => 1) };
const logged = (server) =>
  server
    .output()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

it('fails only the command whose rules fail, stores nothing, and logs the game, the function and the stack', async () => {
  const decide = (state, move, context) => (move.data.note ? fail() : race.decide(state, move, context));
  const server = await (await newSite()).start({ games: [{ ...race, decide }] });
  const { host, guest, match } = await runningMatch(server);
  const [failed] = await Promise.allSettled([
    makeMove(server, host, 'roll', { note: '!' }),
    makeMove(server, guest),
  ]);
  expect(failed).toMatchObject({
    reason: {
      code: 'INTERNAL_SERVER_ERROR',
      message: 'The rules of race failed in decide, so nothing was stored. The server has logged why.',
      details: { isPermanent: true },
    },
  });
  expect((await makeMove(server, host)).match.version).toBe(match.version + 4);
  expect(logged(server)).toMatchObject([
    {
      game: 'race',
      function: 'decide',
      msg: expect.stringContaining('Out of cheese.'),
      stack: expect.arrayContaining([expect.stringContaining('match-rules')]),
    },
  ]);
});

it('does without a view, words or a forfeit that fail', async () => {
  const server = await (
    await newSite()
  ).start({ games: [{ ...race, view: fail, tell: fail, forfeit: fail }] });
  const { gameId, host, view } = await runningMatch(server);
  const { match } = await resignMatch(server, host);
  expect([view, match.points, match.story[3]]).toEqual([null, [0, 1], 'Lined {"seats":2}']);
  expect(new Set(logged(server).map((line) => line.function))).toEqual(new Set(['view', 'tell', 'forfeit']));
  expect((await server.audit(gameId)).valid).toBe(true);
});

it('abandons an idle match without its rules', async () => {
  const server = await (
    await newSite()
  ).start({ games: [{ ...race, forfeit: fail }], COWBELL_IDLE_SECONDS: '1' });
  const { gameId, host } = await createMatch(server);
  await startMatch(server, host);
  expect((await server.follow(gameId).all()).at(-1).game).toMatchObject({
    matchEnding: 'ABANDONED',
    points: [0],
  });
  expect([(await server.audit(gameId)).valid, server.output()]).toEqual([true, '']);
});

it('gives new matches the highest version, and plays each on by its own after a restart', async () => {
  const site = await newSite();
  const first = await site.start({ games: [race] });
  const { gameId, host, guest } = await runningMatch(first);
  const { view } = await makeMove(first, guest, 'bet', { amount: 5 });
  await first.stop();

  const second = { ...changed, version: 2 };
  await expect(site.start({ games: [second], allowChangedRules: true })).rejects.toThrow(
    `The unfinished match ${gameId} needs race, version 1.`,
  );
  // The secret was stored, so `deal` is not needed again.
  const server = await site.start({ games: [{ ...race, deal: fail }, second] });
  expect(server.output()).toContain(`match ${gameId} no longer plays the same. It will fail its audit.`);
  for (const as of [host, host, host, guest, guest]) await makeMove(server, as);
  const last = await makeMove(server, guest);
  expect([last.view, last.match.rulesVersion, last.match.points[0] > 70_000]).toEqual([view, 1, true]);
  expect((await wholeMatch(server)).replies.at(-1).match).toMatchObject({ rulesVersion: 2, points: [1, 1] });
});

it('refuses to start with changed rules, unless it is told to, or the log is at fault anyway', async () => {
  const site = await newSite();
  const first = await site.start({ games: [race] });
  const { gameId } = await wholeMatch(first);
  for (let more = 0; more < 6; more++) await resignMatch(first, (await createMatch(first)).host);
  await first.stop();

  await expect(site.start({ games: [changed] })).rejects.toThrow(
    new RegExp(`race, version 1, have changed: match ${gameId}.*Keep the old file.*higher version`),
  );
  const allowed = await site.start({ games: [changed], allowChangedRules: true });
  expect((await allowed.audit(gameId)).valid).toBe(false);
  await allowed.stop();
  await site.sql(
    `SET session_replication_role = replica; UPDATE events SET hash = 'x' WHERE type = 'Lined'; RESET ALL`,
  );
  await site.start({ games: [changed] });
});

it('keeps, lists and rebuilds the matches of a game that it lacks', async () => {
  const site = await newSite();
  const first = await site.start({ games: [race] });
  const [running, waiting, over] = [
    await runningMatch(first),
    await createMatch(first),
    await wholeMatch(first),
  ];
  await first.stop();

  const server = await site.start();
  expect(await server.match(over.gameId)).toMatchObject({
    state: null,
    points: over.replies.at(-1).match.points,
  });
  expect((await server.ask('{ games(filter: { game: "race" }) { nodes { id } } }')).nodes).toHaveLength(3);
  const refused = [
    createMatch(server),
    joinMatch(server, waiting),
    startMatch(server, waiting.host),
    makeMove(server, running.host),
    resignMatch(server, running.host),
    server.audit(over.gameId),
  ];
  expect(await Promise.all(refused.map(outcome))).toEqual(Array(6).fill('UNKNOWN_GAME'));
  await site.sql('DELETE FROM matches');
  expect(await server.admin.rebuild([over.gameId], false)).toMatchObject([{ repaired: true, findings: [] }]);
  expect(await server.admin.erase(running.gameId)).toBe(true);
  expect(server.output()).toBe('');
});

it('stores any JSON so that it hashes and plays the same, and gives a long log’s snapshots in parts', async () => {
  const echo = {
    ...race,
    moves: { say: z.any() },
    hiddenMoves: [],
    decide: (_, { data }) => oneTo(data.times ?? 1).map(() => ({ type: 'Said', data: { data } })),
    evolve: (state, { data }) => ({ ...state, keys: Object.keys(data.data ?? {}) }),
  };
  const server = await (await newSite()).start({ games: [echo] });
  const { gameId, host } = await runningMatch(server);
  const data = { zz: [1e21, 1e-7, 0.1, -0, 5e-324], b: '😀\u2028"\\', aaa: { toJSON: null }, 10: true };
  const { match } = await makeMove(server, host, 'say', data);
  expect((await server.match(gameId)).state).toEqual(match.state);
  await makeMove(server, host, 'say', { times: 500 });
  await resignMatch(server, host);
  expect(await server.audit(gameId)).toMatchObject({ findings: [], complete: true });
  expect(await outcome(server.events(gameId))).toBe('LIMIT_EXCEEDED');
  expect(await server.events(gameId, 500)).toHaveLength(8);
});
