import { expect, it } from '@jest/globals';
import { saved } from '../kit/files.js';
import { withKey } from '../kit/players.js';
import { failure } from '../kit/process.js';
import { jwksUrl } from '../kit/signing.js';
import { withSites } from '../kit/site.js';
import { everyRow } from '../kit/stock.js';
import { newTournament, scored } from '../kit/tournaments.js';

const newSite = withSites();

it('exports a transcript that verifies, and standings in which names stay text', async () => {
  const site = await newSite();
  const server = await site.start();
  const cup = await newTournament(server, ['=1+1', 'Zoë, "Z"', '3-4']);
  await cup.open();
  const { points, elapsedMs } = await cup.solve(cup.entrants[0]);
  await cup.begin(cup.entrants[1]);
  await cup.close();
  await cup.open(2);
  const run = (...args) => site.run(args).fed();

  expect((await run('export', cup.id, '--csv', '--server', server.url)).stdout.split('\r\n')).toEqual([
    '\ufeffrank,name,points,milliseconds,round 1,round 2,entrant,reissued',
    `1,'=1+1,${points},${elapsedMs},${points},,1,no`,
    ',"Zoë, ""Z""",0,0,0,,2,no',
    ",'3-4,0,0,,,3,no",
    '',
  ]);

  const transcript = JSON.parse((await run('export', cup.id, '--server', server.url)).stdout);
  const file = saved(JSON.stringify(transcript, null, 2).replaceAll('\n', '\r\n'));
  expect(await run('verify', file, '--keys', jwksUrl(server).href)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      new RegExp(
        `valid so far.*2 games in 1 scored round[^]*signed this log[^]* 1 +${points} .* s {2}=1\\+1\n`,
      ),
    ),
  });
  const short = saved(JSON.stringify({ ...transcript, games: transcript.games.slice(1) }));
  expect(await run('verify', short)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("'s game in round 1 is missing"),
  });
  expect(await site.run(['replay', file]).exit).toEqual(failure(/tournament's\. Verify it/, 2));
});

it('moves with a backup in the middle of a round, is rebuilt from its log, and is erased only whole', async () => {
  const [site, other] = [await newSite(), await newSite()];
  const server = await site.start();
  const cup = await newTournament(server, ['Ada', 'Grace']);
  await cup.open();
  const solved = await cup.solve(cup.entrants[0]);
  const { gameId } = await cup.begin(cup.entrants[1]);
  const { code } = await cup.organiser.library.reissueEntry(cup.on({ entrant: 2 }));
  const backup = await site.run(['backup']).fed();
  expect(backup.output).toContain('Backed up 2 games, 3 players and 1 tournament');
  const refusal = failure(new RegExp(`is part of tournament ${cup.id}`));
  expect(await site.run(['erase', gameId]).exit).toEqual(refusal);
  await server.stop();

  expect(await site.run(['erase', gameId]).exit).toEqual(refusal);
  const before = await everyRow(site);
  await site.sql('TRUNCATE tournaments, tournament_members, tournament_games');
  expect((await site.run(['rebuild']).exit).output).toContain('3 repaired');
  expect(await everyRow(site)).toEqual(before);
  expect((await site.run(['erase', cup.id]).exit).output).toContain(`Erased tournament ${cup.id}`);
  expect(JSON.stringify(await everyRow(site))).not.toMatch(new RegExp(`Class 7b|"Grace"|${cup.code}`));

  expect((await other.run(['restore', '-']).fed(backup.stdout)).code).toBe(0);
  const moved = await other.start();
  const { key } = await moved.library.createPlayer({ name: 'New phone' });
  await withKey(moved, key).library.joinTournament({ code });
  await withKey(moved, key).guess({ gameId }, '1023');
  await withKey(moved, cup.organiser.key).library.closeRound(cup.on({ round: 1 }));
  expect((await scored(moved, cup.id)).standings).toMatchObject([
    { results: [solved] },
    { reissued: true, results: [{ gameId, attemptCount: 1 }] },
  ]);
});
