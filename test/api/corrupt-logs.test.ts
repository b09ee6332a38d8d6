import { Readable } from 'node:stream';
import { expect, it } from '@jest/globals';
import { forged } from '../../src/games/domain/audit/forger.fixture.js';
import { outcome } from '../kit/client.js';
import { beginDaily, failDaily, newPlayer, solveDaily, standings } from '../kit/players.js';
import { corrupting } from '../kit/signing.js';
import { withSites } from '../kit/site.js';
import { metric } from '../kit/socket.js';
import { newTournament, scored } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

const newSite = withSites();

const CHANGES = ["type = 'Nonsense'", "data = '{}'", `data = data || '{"seat": 9}'`];

it('fails a game whose log does not fold, names it in the log, and serves every other', async () => {
  const site = await newSite();
  const before = await site.start();
  const sound = await before.playing();
  const corrupt = await Promise.all(CHANGES.map(() => before.playing()));
  await before.stop();
  const [, ...updates] = await site.sql(
    'ALTER TABLE events DISABLE TRIGGER USER',
    ...corrupt.map(
      ({ gameId }, index) =>
        `UPDATE events SET ${CHANGES[index]} WHERE game_id = '${gameId}' AND version = 2`,
    ),
    'ALTER TABLE events ENABLE TRIGGER USER',
  );
  expect(updates).toEqual([[], [], [], []]);

  const server = await site.start({ COWBELL_LOG_LEVEL: 'debug' });
  const { nodes } = await server.ask('{ games(first: 1) { nodes { id status playerNames } } }');
  expect(nodes).toMatchObject([{ id: sound.gameId }]);

  const [lobby, feed] = [await server.followLobby(), server.follow(sound.gameId)];
  for (const { gameId, host } of corrupt) {
    const uses = [server.contest(gameId), server.guess(host, '1234')];
    expect(await Promise.all(uses.map(outcome))).toEqual(Array(2).fill('INTERNAL_SERVER_ERROR'));
    expect(await server.audit(gameId)).toMatchObject({ valid: false });
    expect(server.output()).toContain(`The log of ${gameId} `);
  }
  // What `evolve` threw, and where, in case the fault is its own.
  expect(server.output()).toMatch(/src\/contest\/domain\/state\.ts:\d+.*does not fold \(\w*Error: /);
  expect(server.output()).toMatch(/"stack":\["[^"]*src\/event-sourcing\/stream-types\.ts:\d+/);
  await server.guess(sound.host, '5314');
  await lobby.find(({ gameId, status }) => gameId === sound.gameId && status === 'FINISHED');
  expect(await feed.all()).toHaveLength(5);
});

const parked = async (server) =>
  (await server.admin.subscribers()).flatMap(({ name, deadLetters }) =>
    deadLetters.map(({ streamId }) => [name, streamId]),
  );
const names = async (server) => (await standings(server)).map(({ player }) => player.name);

it('parks a daily whose log is corrupt, counts everyone else’s, and forgets it once it is erased', async () => {
  const site = await newSite();
  const server = await site.start();
  const [ada, grace] = [await newPlayer(server), await newPlayer(server, 'Grace')];
  const { gameId } = await beginDaily(ada);
  await site.sql(...corrupting(gameId, 1, "data = '{}'"));
  await ada.forfeit({ gameId });
  await solveDaily(grace);

  expect([await names(server), (await grace.library.me()).streak.current]).toEqual([['Grace'], 1]);
  expect(await parked(server)).toEqual(
    expect.arrayContaining([
      ['daily-standings', gameId],
      ['streaks', gameId],
    ]),
  );
  expect(await metric(server, 'cowbell_subscriber_dead_letters{subscriber="streaks"}')).toBe(1);
  expect(server.output()).toMatch(new RegExp(`"subscriber":"streaks","streamId":"${gameId}".*does not fold`));

  await server.admin.erase(gameId);
  await until(async () => (await parked(server)).length === 0);
  expect(await metric(server, 'cowbell_subscriber_dead_letters{subscriber="streaks"}')).toBe(0);
});

it('names the subscriber, the stream, the table and the constraint, and counts the stream on a retry', async () => {
  const site = await newSite();
  const server = await site.start();
  await site.sql('ALTER TABLE daily_results ADD CONSTRAINT some_points CHECK (points > 0)');
  const { gameId } = await failDaily(await newPlayer(server));
  await solveDaily(await newPlayer(server, 'Grace'));
  expect(await names(server)).toEqual(['Grace']);
  expect(server.output()).toMatch(
    new RegExp(`daily-standings.*${gameId}.*table daily_results, constraint some_points`),
  );

  expect(await server.admin.retry('daily-standings', gameId)).toBe(false);
  await site.sql('ALTER TABLE daily_results DROP CONSTRAINT some_points');
  expect(await server.admin.retry('daily-standings', gameId)).toBe(true);
  expect(await names(server)).toEqual(['Grace', 'Ada']);
});

it('parks nothing while a table is missing, and says where it has stopped', async () => {
  const site = await newSite();
  const server = await site.start();
  await site.sql('ALTER TABLE daily_results RENAME TO elsewhere');
  await failDaily(await newPlayer(server));
  await until(() => metric(server, 'cowbell_subscriber_failed_position{subscriber="daily-standings"}'));
  expect(await parked(server)).toEqual([]);
  await site.sql('ALTER TABLE elsewhere RENAME TO daily_results');
  expect(await until(async () => (await names(server))[0])).toBe('Ada');
});

/** Erases a game, and restores it with a first guess that is said to have solved it at once. */
async function restoreForged(server, gameId) {
  const [{ events, sealed }] = (await server.admin.logsFrom(gameId)).logs;
  const fake = forged(events, events.length - 1, { status: 'SOLVED' });
  await server.admin.eraser.erase([gameId]);
  expect(
    await server.admin.restore(Readable.from([{ events: fake, sealed }]), { includeErased: true }),
  ).toMatchObject({ invalid: 1 });
}

it('keeps a restored daily that fails its audit out of the tables and streaks, also through a rebuild', async () => {
  const server = await (await newSite()).start();
  const mallory = await newPlayer(server, 'Mallory');
  await failDaily(await newPlayer(server));
  await restoreForged(server, (await failDaily(mallory)).gameId);
  expect([await names(server), (await mallory.library.me()).streak.longest]).toEqual([['Ada'], 0]);

  const rebuilt = await server.admin.replay({ name: 'daily-standings', repair: true, restart: true });
  expect([rebuilt, await names(server)]).toEqual([{ differences: [], parked: 1 }, ['Ada']]);
});

it.each([
  ['is corrupt', (site, _server, gameId) => site.sql(...corrupting(gameId, 1, "data = '{}'"))],
  ['was forged', (_site, server, gameId) => restoreForged(server, gameId)],
])(
  'holds up only the tournament with a game that %s, tells its organiser, and scores it once that is mended',
  async (_, harm) => {
    const site = await newSite();
    let server = await site.start();
    const [cup, other] = [
      await newTournament(server, ['Ada', 'Grace']),
      await newTournament(server, ['Alan']),
    ];
    await Promise.all([cup.open(), other.open()]);
    const { gameId } = await cup.begin(cup.entrants[0]);
    await cup.entrants[0].forfeit({ gameId });
    const solved = await cup.solve(cup.entrants[1]);
    await harm(site, server, gameId);
    // So that it has no sound copy in memory.
    await server.stop();
    server = await site.start({ PORT: new URL(server.url).port });

    const live = server.subscribe(`subscription { tournamentUpdated(id: "${cup.id}") { scoringFailed } }`);
    await live.first();
    await cup.organiser.library.closeRound(cup.on({ round: 1 }));
    await other.close();
    await live.find(({ scoringFailed }) => scoringFailed);
    await expect(cup.open(2)).rejects.toThrow('cannot be scored');
    expect(await parked(server)).toContainEqual(['round-scoring', cup.id]);

    await server.admin.erase(gameId);
    expect(await server.admin.retry('round-scoring', cup.id)).toBe(true);
    expect(await scored(server, cup.id)).toMatchObject({
      scoringFailed: false,
      standings: [{ results: [solved] }, { points: 0 }],
    });
  },
);
