import { expect, it } from '@jest/globals';
import { oneTo } from '../kit/client.js';
import { filler } from '../kit/feed.js';
import { beginDaily, newPlayer, openDates, solveDaily, standings, withKey } from '../kit/players.js';
import { failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { everyRow } from '../kit/stock.js';
import { until } from '../kit/until.js';

const newSite = withSites();

it('audits and rebuilds the async projections during play, and no reader sees a row go missing', async () => {
  const site = await newSite();
  const server = await site.start();
  const players = await Promise.all(oneTo(3).map(() => newPlayer(server)));
  // Between the results, so that a replay comes to each in another step.
  for (const player of players) {
    await solveDaily(player);
    await site.sql(filler(1500, { name: player.id }));
  }
  const before = await standings(server);
  await until(async () => (await site.sql('SELECT FROM streak_days'))[0].length === 3);
  await site.sql('UPDATE daily_standings SET played = 9', 'DELETE FROM streak_days');
  await site.sql("BEGIN; SET LOCAL cowbell.erasing = 'on'; DELETE FROM events WHERE type = 'Filler'; COMMIT");
  expect(await site.run(['audit', '--all']).fed()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /^Audited 3 games and 3 players .* 0 with findings.\ndaily-standings: NOT WHAT THE LOG GIVES.*\n {2}daily_standings: 6 rows missing or wrong.*\nstreaks: NOT/,
    ),
  });

  const done = new AbortController();
  const seen = new Set();
  const reading = (async () => {
    while (!done.signal.aborted) seen.add((await standings(server)).map(({ played }) => played).join());
  })();
  let later = 0;
  const playing = (async () => {
    for (; !done.signal.aborted && later < 60; later++)
      await solveDaily(await newPlayer(server), openDates()[1]);
  })();
  const named = await site.run(['rebuild', ' Daily-Standings ']).fed();
  const all = await site.run(['rebuild']).fed();
  const audit = await site.run(['audit', '--all']).exit.finally(() => done.abort());
  await Promise.all([reading, playing]);

  expect(named).toMatchObject({ code: 0, stdout: expect.stringMatching(/^daily-standings: repaired/) });
  expect(all).toMatchObject({ code: 0, stdout: expect.stringContaining('streaks: repaired') });
  expect(audit.code).toBe(0);
  expect([...seen]).toEqual(['9,9,9', '1,1,1']);
  expect([await standings(server), (await standings(server, openDates()[1])).length]).toEqual([
    before,
    later,
  ]);
  expect(await site.run(['rebuild', 'streak']).exit).toEqual(
    failure(/one of these projections: daily-standings, streaks/, 2),
  );
});

it('moves players with a backup, and erases one with their one-seat games, with no server running', async () => {
  const [site, other] = [await newSite(), await newSite()];
  const server = await site.start();
  const [zed, ada] = [await newPlayer(server, 'Zed'), await newPlayer(server)];
  await Promise.all([solveDaily(zed), solveDaily(ada)]);
  const { gameId } = await beginDaily(ada, openDates()[1]);
  const before = await standings(server);
  const backup = await site.run(['backup']).fed();
  expect(backup.output).toContain('Backed up 3 games and 2 players');
  await server.stop();

  await site.sql('TRUNCATE players, player_seats');
  expect((await site.run(['rebuild']).exit).output).toContain('3 games and 2 players: 5 repaired');
  expect((await site.run(['audit', zed.id]).exit).output).toContain("valid. This player's chain");
  expect(await site.run(['erase', zed.id]).exit).toEqual({
    code: 0,
    output: expect.stringContaining(`Erased player ${zed.id}`),
  });
  expect(JSON.stringify(await everyRow(site))).not.toContain('Zed');

  expect((await other.run(['restore', '-']).fed(backup.stdout)).stdout).toContain(
    'Restored 3 games and 2 players',
  );
  expect((await other.sql('SELECT FROM daily_results'))[0]).toHaveLength(2);
  const moved = await other.start();
  expect(await standings(moved)).toEqual(before);
  expect((await withKey(moved, ada.key).guess({ gameId }, '1234')).attempt.number).toBe(1);
});
