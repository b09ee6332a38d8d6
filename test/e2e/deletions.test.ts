import { Readable } from 'node:stream';
import { expect, it } from '@jest/globals';
import { backupOf } from '../../src/admin/backup-parts.js';
import { oneTo, outcome } from '../kit/client.js';
import { erasureOf } from '../kit/feed.js';
import { failDaily, newPlayer, standings, withKey } from '../kit/players.js';
import { corrupting } from '../kit/signing.js';
import { withSites } from '../kit/site.js';
import { newTournament } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const backUp = async (site) => (await site.run(['backup']).fed()).stdout;
const streamsIn = async (site) => (await site.sql('SELECT FROM events WHERE version = 1'))[0].length;
const losing = (id) =>
  `BEGIN; SET LOCAL cowbell.erasing = 'on'; DELETE FROM events WHERE game_id = '${id}'; COMMIT`;

/** A tournament with one scored round, and the ids of its games. */
async function playedTournament(server, entrants = 2) {
  const cup = await newTournament(
    server,
    oneTo(entrants).map((each) => `Pupil ${each}`),
  );
  await cup.open();
  const games = await Promise.all(cup.entrants.map((player) => cup.begin(player)));
  await cup.close();
  return { ...cup, gameIds: games.map(({ gameId }) => gameId) };
}

it('leaves a deleted player deleted, unless it is told to bring them back', async () => {
  const site = await newSite();
  let server = await site.start();
  const ada = await newPlayer(server);
  const { gameId } = await failDaily(ada);
  await server.register();
  const backup = await backUp(site);
  await ada.library.deletePlayer();
  await until(() => erasureOf(server, gameId));
  await server.stop();

  expect((await site.run(['restore', '-']).fed(backup)).stdout).toMatch(
    /0 added.*1 already there.\nLeft out.*: 2. --include-erased/,
  );
  server = await site.start();
  expect([await outcome(withKey(server, ada.key).library.me()), await standings(server)]).toEqual([
    'UNAUTHENTICATED',
    [],
  ]);
  await server.stop();

  expect((await site.run(['restore', '-', '--include-erased']).fed(backup)).stdout).toContain('2 added');
  server = await site.start();
  expect(await standings(withKey(server, ada.key))).toHaveLength(1);
});

it('brings back every game of a player whose deletion had only begun', async () => {
  const site = await newSite();
  let server = await site.start();
  const ada = await newPlayer(server);
  await Promise.all(oneTo(120).map(() => ada.startPairs()));
  const backup = await backUp(site);
  await server.admin.running.onModuleDestroy();
  await server.admin.erase(ada.id);
  await server.stop();

  expect((await site.run(['restore', '-', '--include-erased']).fed(backup)).stdout).toContain('121 added');
  server = await site.start();
  await until(async () => (await server.admin.subscribers()).every(({ lag }) => lag === 0));
  expect(await streamsIn(site)).toBe(121);
});

it('finishes erasing a tournament when it is run again', async () => {
  const site = await newSite();
  const server = await site.start();
  const cup = await playedTournament(server);
  await server.admin.running.onModuleDestroy();
  await server.admin.erase(cup.id);
  await server.stop();
  expect(await streamsIn(site)).toBe(5);

  expect(await site.run(['erase', cup.id]).exit).toEqual({
    code: 0,
    output: expect.stringContaining('all that went with it'),
  });
  expect(await streamsIn(site)).toBe(3);
});

it('restores none of a tournament that was deleted while its backup ran', async () => {
  const [site, target] = [await newSite(), await newSite()];
  const server = await site.start();
  const cup = await playedTournament(server, 30);
  // The deletion comes once the tournament has been read.
  const source = {
    feedAfter: (...args) => server.admin.feedAfter(...args),
    signingKeys: () => server.admin.signingKeys(),
    async logsFrom(...args) {
      const page = await server.admin.logsFrom(...args);
      if (page.logs.some(({ events }) => events[0].gameId === cup.id)) {
        await cup.organiser.library.deleteTournament(cup.on());
        await until(() => erasureOf(server, cup.gameIds[0]));
      }
      return page;
    },
  };
  const backup = (await Readable.from(backupOf(source)).toArray()).join('');
  expect(backup).toContain('TournamentCreated"');

  expect(await target.run(['restore', '-']).fed(backup)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Left out'),
  });
  expect(await streamsIn(target)).toBe(31);
  expect((await target.run(['audit', '--all']).exit).code).toBe(0);
});

it('finds a scored game that is missing, or is not the one that was scored', async () => {
  const site = await newSite();
  const server = await site.start();
  const { id, gameIds } = await playedTournament(server);
  await server.stop();
  await site.sql(losing(gameIds[0]), ...corrupting(gameIds[1], 4, "hash = repeat('0', 64)"));
  const { code, output } = await site.run(['audit', id]).exit;
  expect(code).toBe(1);
  expect(output).toContain(`Game ${gameIds[0]}, which it scored, is missing.`);
  expect(output).toContain(`Game ${gameIds[1]}, which it scored, is not the one`);
});
