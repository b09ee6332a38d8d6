import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { oneTo } from '../kit/client.js';
import { saved } from '../kit/files.js';
import { wholeMatch, WITH_GAMES } from '../kit/matches.js';
import { solveDaily } from '../kit/players.js';
import { wholeContest, wholeDuel, wholePairs } from '../kit/plays.js';
import { failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { underLoad } from '../kit/stock.js';
import { newTournament } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const logsOf = (server, games) => Promise.all(games.map(({ gameId }) => server.events(gameId)));
const justAfterNow = async (server) => {
  const now = await server.library.serverTime();
  return until(async () => {
    const later = await server.library.serverTime();
    return later > now && later;
  });
};

it('archives and erases the old games while people play, and restores them', async () => {
  const site = await newSite();
  let server = await site.start(WITH_GAMES);
  const old = await Promise.all(
    [wholeContest, wholeDuel, wholePairs, wholeMatch].map((play) => play(server)),
  );
  const cup = await newTournament(server, ['Ada']);
  await cup.open();
  const kept = [await cup.solve(cup.entrants[0]), await solveDaily(cup.entrants[0]), await server.playing()];
  const finishesLater = await server.playing();
  const prune = ['prune', '--before', await justAfterNow(server)];
  await server.guess(finishesLater.host, '5314');
  const [logs, archive] = [await logsOf(server, old), `${site.folder}.ndjson.gz`];

  expect((await site.run([...prune, '--archive', archive]).exit).output).toMatch(
    /^4 games finished before.*\n.*leave the leaderboard and the statistics.*\nNothing was changed/,
  );
  const taken = saved('mine');
  for (const [flags, why] of [
    [['prune', '--before', 'last week'], /real date/],
    [[...prune, '--archive', taken], /exists/],
  ] as const)
    expect(await site.run([...flags, '--yes']).exit).toEqual(failure(why));
  expect(await site.run([...prune, '--yes', '--archive', `${site.folder}/no/such/file`]).exit).toMatchObject({
    code: 1,
  });
  expect([await logsOf(server, old), existsSync(archive), readFileSync(taken, 'utf8')]).toEqual([
    logs,
    false,
    'mine',
  ]);

  const { output, gameIds } = await underLoad(
    server,
    () => site.run([...prune, '--yes', '--archive', archive]).exit,
  );
  expect(output).toContain('Erased 4 games.');
  expect(await logsOf(server, old)).toEqual([null, null, null, null]);
  expect(
    await logsOf(server, [...kept, finishesLater, ...gameIds.map((gameId) => ({ gameId }))]),
  ).not.toContain(null);
  expect((await site.run([...prune, '--yes']).exit).output).toMatch(/^No game finished before/);

  await server.stop();
  expect((await site.run(['restore', '--include-erased', archive], WITH_GAMES).exit).output).toContain(
    '4 added',
  );
  server = await site.start(WITH_GAMES);
  expect(await logsOf(server, old)).toEqual(logs);
});

it('has archived every game that is gone when it is killed, and goes on in a second run', async () => {
  const site = await newSite();
  const server = await site.start();
  const games = await Promise.all(oneTo(120).map(() => server.startDuel()));
  await Promise.all(games.map(({ player }) => server.resign(player)));
  const prune = (archive) => site.run(['prune', '--yes', '--before', '2999-01-01', '--archive', archive]);
  const erased = async () => (await site.sql('SELECT position FROM erasures'))[0];
  // Every batch but the first fails, or waits until the command has been killed.
  await site.sql(
    `CREATE FUNCTION one_batch() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
       IF (SELECT count(*) FROM erasures) > 100 THEN PERFORM pg_sleep(0.5); RAISE 'stopped'; END IF; RETURN NULL; END $$`,
    'CREATE TRIGGER one_batch BEFORE DELETE ON events EXECUTE FUNCTION one_batch()',
  );

  const first = prune(`${site.folder}-1`);
  await until(async () => (await erased()).length > 0);
  await first.stop('SIGKILL');
  const archive = readFileSync(`${site.folder}-1`, 'utf8');
  expect(await erased()).toHaveLength(100);
  for (const { gameId } of games) expect(archive).toContain(gameId);

  await site.sql('DROP FUNCTION one_batch CASCADE');
  expect((await prune(`${site.folder}-2`).exit).output).toContain('Erased 20 games.');
});
