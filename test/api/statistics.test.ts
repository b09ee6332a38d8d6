import { expect, it } from '@jest/globals';
import { oneTo } from '../kit/client.js';
import { wholeContest, wholeDuel, wholePairs } from '../kit/plays.js';
import { withSites } from '../kit/site.js';
import { finishDuel, solve, finishPairs } from '../kit/solver.js';
import { until } from '../kit/until.js';

const newSite = withSites();

const NONE = {
  contestTurns: 0,
  solvedByAttempts: Array(10).fill(0),
  duels: 0,
  duelsWonByPlayer: 0,
  pairsGames: 0,
  pairsWon: 0,
};

/** Straße solves, Max is forfeited, and Zoë has yet to play. Gives the counts by attempts. */
async function rankedContest(server) {
  const { players } = await server.register({ names: ['Straße', 'Max', 'Zoë'] });
  const { attempts } = await solve(server, players[0]);
  await server.forfeit(players[1]);
  return NONE.solvedByAttempts.with(attempts.length - 1, 1);
}

it('counts ranked play of every kind as it ends, for everyone and by name', async () => {
  const server = await (await newSite()).start();
  expect(await server.statistics()).toEqual(NONE);
  const solvedByAttempts = await rankedContest(server);

  // Until each has been both won and lost.
  const play = async (one) => {
    const won: boolean[] = [];
    while (new Set(won).size < 2) won.push(await one());
    return [won.length, won.filter(Boolean).length];
  };
  const [duels, duelsWonByPlayer] = await play(
    async () =>
      (await finishDuel(server, await server.startDuel({ name: 'STRASSE' }), '7092')).winner === 'PLAYER',
  );
  const [pairsGames, pairsWon] = await play(
    async () => (await finishPairs(server, await server.startPairs({ name: 'Max' }))).outcome === 'WON',
  );

  const ofStrasse = { solvedByAttempts, duels, duelsWonByPlayer };
  expect(await server.statistics()).toEqual({ contestTurns: 2, ...ofStrasse, pairsGames, pairsWon });
  expect(await server.statistics(' strasse\n')).toEqual({ ...NONE, contestTurns: 1, ...ofStrasse });
  expect(await server.statistics('max')).toEqual({ ...NONE, contestTurns: 1, pairsGames, pairsWon });
  for (const name of ['Zoë', 'Stra', '', '%', '\u0000']) expect(await server.statistics(name)).toEqual(NONE);
});

it('leaves out what is practice, unlisted, corrected or still going on', async () => {
  const server = await (await newSite()).start();
  for (const play of [wholeContest, wholeDuel, wholePairs]) await play(server);
  await server.forfeit((await server.register({ listed: false })).host);
  await server.resign((await server.startDuel({ rules: { level: 'CASUAL' } })).player);
  await finishPairs(server, await server.startPairs({ rules: { maxGuesses: 6 } }));
  await server.reveal((await server.startPairs()).player, 0, 0);

  const { player } = await server.startDuel();
  await server.answer(player, '0');
  await server.correct(player, [{ round: 1, hint: '+4' }]);
  expect([await server.statistics(), await server.statistics('Ada')]).toEqual([NONE, NONE]);
});

it('counts an abandoned game as played and not won', async () => {
  const server = await (await newSite()).start({ COWBELL_IDLE_SECONDS: '1' });
  const games = [await server.register(), await server.startDuel(), await server.startPairs()];
  const [, duel, pairs] = await Promise.all(
    games.map(async ({ gameId }) => (await server.follow(gameId).all()).at(-1)),
  );
  expect([duel, pairs]).toMatchObject([
    {
      occurredAt: games[1].duel.expiresAt,
      winner: 'COMPUTER',
      game: { ending: 'ABANDONED', awaiting: null },
    },
    { occurredAt: games[2].pairs.expiresAt, outcome: 'ABANDONED' },
  ]);
  expect(await server.statistics()).toEqual({ ...NONE, contestTurns: 1, duels: 1, pairsGames: 1 });
});

it('counts the contests of a database from before there were statistics', async () => {
  const site = await newSite();
  const before = await site.start();
  const solvedByAttempts = await rankedContest(before);
  await wholeContest(before);
  await before.stop();
  const rows = 'SELECT * FROM results ORDER BY seat';
  const [projected] = await site.sql(
    rows,
    "DROP TABLE results; DELETE FROM migrations WHERE name LIKE 'CreateResults%'",
  );

  const after = await site.start();
  expect(await after.statistics()).toEqual({ ...NONE, contestTurns: 2, solvedByAttempts });
  await after.stop();
  expect(await site.sql(rows)).toEqual([projected]);
});

it('lets everyone’s counts lag on a large site, but never a name’s', async () => {
  const site = await newSite();
  await site.migrate();
  await site.sql(
    "INSERT INTO results SELECT gen_random_uuid(), 1, 'PAIRS', '', true, 1 FROM generate_series(1, 10000)",
  );
  const server = await site.start();

  // A count can run out just as a duel ends, but hardly at each of three.
  const lags: number[] = [];
  for (const duels of oneTo(3)) {
    expect((await server.statistics()).pairsWon).toBe(10_000);
    await server.resign((await server.startDuel()).player);
    expect((await server.statistics('Ada')).duels).toBe(duels);
    lags.push(duels - (await server.statistics()).duels);
  }
  expect(Math.max(...lags)).toBeGreaterThan(0);
  await until(async () => (await server.statistics()).duels === 3);
});
