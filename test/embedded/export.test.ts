import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { oneTo } from '../kit/client.js';
import { saved } from '../kit/files.js';
import { wholeDuel } from '../kit/plays.js';
import { cowbell, failure } from '../kit/process.js';
import { withServer } from '../kit/site.js';
import { solve } from '../kit/solver.js';

describe('from a server', () => {
  let server;
  withServer((started) => (server = started));
  const run = (...args) => cowbell([...args, '--server', server.url]).fed();

  it('writes a transcript in ASCII that verifies, whichever way the address is given', async () => {
    const { gameId } = await server.register({ names: ['Zoë 🐄'] });
    const { code, stdout } = await run('export', gameId.toUpperCase());
    expect([code, JSON.parse(stdout)]).toEqual([0, await server.library.transcript(gameId)]);
    expect(stdout).toMatch(/^[\n -~]+$/);
    expect((await cowbell(['verify', '-']).fed(stdout)).code).toBe(0);

    const file = saved('');
    await cowbell(['export', gameId, '-o', file, '--server', `${new URL(server.url).host}/`]).exit;
    expect(readFileSync(file, 'utf8')).toBe(stdout);
    for (const path of [`/games/${gameId}/replay`, `/tournaments/${gameId}/projector#CODE`]) {
      const page = new URL(path, server.url).href;
      expect((await cowbell(['export', gameId, '--server', page]).fed()).stdout).toBe(stdout);
    }
  });

  it('replays a game', async () => {
    expect((await run('replay', (await wholeDuel(server)).gameId)).stdout).toMatch(
      /Ada wins.*valid and complete/s,
    );
  });

  it('writes a ranking for a spreadsheet', async () => {
    const names = ['Zoë, "the" 山田', '=1+1'];
    const { gameId, host } = await server.playing({ names, secrets: ['5314', '7092'] });
    const { turn } = await server.guess(host, '5314');
    expect((await run('export', gameId, '--csv')).stdout).toBe(
      '\ufeffrank,name,attempts,milliseconds,status,seat\r\n' +
        `1,"Zoë, ""the"" 山田",1,${turn.elapsedMs},SOLVED,1\r\n,'=1+1,0,,WAITING,2\r\n`,
    );
    expect((await run('export', gameId, '--csv', '--separator', ';')).stdout).toContain(
      "\r\n;'=1+1;0;;WAITING;2\r\n",
    );
  });

  it.each([
    [
      ['+Ada', '-Ada', '@Ada', '＝A1', "'Ada"],
      ["'+Ada", "'-Ada", "'@Ada", "'＝A1", "''Ada"],
    ],
    [
      ['007', '1/2', '1e5', 'May 5', 'true'],
      ["'007", "'1/2", "'1e5", "'May 5", "'true"],
    ],
    [
      ['R2-D2', 'May', '3PO', '🐄', 'a;=A1;b'],
      ['R2-D2', 'May', '3PO', '🐄', "a;'=A1;b"],
    ],
  ])('keeps the names %j text', async (names, cells) => {
    const { stdout } = await run('export', (await server.register({ names })).gameId, '--csv');
    expect(parse(stdout, { bom: true, from: 2 }).map((row) => row[1])).toEqual(cells);
  });

  it('writes a league’s whole leaderboard, or everyone’s', async () => {
    const leagueKey = crypto.randomUUID();
    const input = { names: ['A', 'B', 'C', 'D', '=E'], rules: { order: 'SIMULTANEOUS' } };
    const contests = await Promise.all(
      [{}, ...oneTo(21).map(() => ({ leagueKey }))].map((more) => server.register({ ...input, ...more })),
    );
    await Promise.all(contests.flatMap(({ players }) => players.map((player) => solve(server, player))));

    const table = async (...args) =>
      parse<Record<string, string>>((await run('export', ...args)).stdout, { bom: true, columns: true });
    const league = await table('--csv', '--league', contests[1].contest.league);
    expect(league.map(({ rank }) => Number(rank))).toEqual(oneTo(105));
    expect(new Set(league.map(({ game }) => game))).toEqual(
      new Set(contests.slice(1).map(({ gameId }) => gameId)),
    );
    expect(league.filter(({ name }) => name === "'=E")).toHaveLength(21);
    expect(await table('--csv')).toHaveLength(110);
    expect(await run('export', '--league', leagueKey)).toMatchObject(
      failure(new RegExp(`^(?!.*${leagueKey}).*not its key`)),
    );
  });

  it('says what cannot be exported', async () => {
    expect(await run('export', crypto.randomUUID())).toMatchObject(failure(/There is no game/));
    expect(await run('export', (await server.startDuel()).gameId, '--csv')).toMatchObject(
      failure(/only a contest has a ranking/),
    );
    expect(await run('export', '1234')).toMatchObject(failure(/36 characters/));
    expect(await run('export')).toMatchObject(failure(/Give a GAME/));
  });
});

describe('with no server named', () => {
  it('does not create a data folder', async () => {
    const folder = `${process.env.COWBELL_TEST_SCRATCH}/mistyped`;
    for (const [code, ...args] of [
      [1, 'export', '--csv'],
      [2, 'audit', '--all'],
      [2, 'rebuild'],
    ] as const) {
      expect(await cowbell([...args, '--data-dir', folder]).exit).toEqual(
        failure(/no games in .*mistyped/, code),
      );
    }
    expect(existsSync(folder)).toBe(false);
  });
});

it('says so when what answers is not Cowbell, or nothing does', async () => {
  const other = createServer((_request, response) => response.end('<html>')).listen(0, '127.0.0.1');
  await once(other, 'listening');
  const args = [
    'export',
    crypto.randomUUID(),
    '--server',
    `127.0.0.1:${(other.address() as AddressInfo).port}`,
  ];
  expect(await cowbell(args).exit).toEqual(failure(/is not Cowbell/));
  other.removeAllListeners('request').on('connection', (socket) => socket.destroy());
  expect(await cowbell(args).exit).toEqual(failure(/Cannot reach.*running there/));
  other.close();
});
