import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { afterEach, expect, it } from '@jest/globals';
import { NestFactory } from '@nestjs/core';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import fc from 'fast-check';
import { withDatabase } from '../../../test/kit/database.js';
import { AdminService } from '../../admin/admin.service.js';
import { AppModule } from '../../app.module.js';
import { contestDecider } from '../../contest/domain/decider.js';
import { extend } from '../../event-sourcing/domain/log.js';
import { UnitOfWork } from '../../event-sourcing/domain/unit-of-work.js';
import { EventStore } from '../../event-sourcing/event-store.js';
import { StreamTypes } from '../../event-sourcing/stream-types.js';
import { Subscribers } from '../../event-sourcing/subscribers/subscribers.js';
import { CreatePlayer } from '../../players/commands/create-player.js';
import { accepted } from '../../refusal.js';
import { dailyIdOf, dailyMetadata } from '../domain/daily.js';
import { GetDailyStanding } from '../queries/get-daily-standing.js';
import { GetDailyStandings } from '../queries/get-daily-standings.js';
import { GetStreak } from '../queries/get-streak.js';
import { DailyStandingsProjection } from './standings.projection.js';

let app, sql;
afterEach(() => app.close());
withDatabase(async (database, site) => {
  sql = (...statements) => site.sql(...statements);
  app = await NestFactory.createApplicationContext(AppModule.forRoot(database, { idleSeconds: 3600 }), {
    logger: false,
    abortOnError: false,
  });
});

const ask = (query) => app.get(QueryBus).execute(query);
const newPlayer = async () =>
  (
    await app
      .get(CommandBus)
      .execute(
        new CreatePlayer({ name: 'Ada', idempotencyKey: randomUUID() }, { playerId: null, correlation: {} }),
      )
  ).player.streamId;

/** Stores a daily of any date, as it would have been played then. With over ten attempts it is failed. */
function play(playerId, date, attempts, elapsedMs) {
  const gameId = dailyIdOf(playerId, date);
  return app.get(EventStore).append(gameId, (log) => {
    if (log.stream || log.isErased) return { entries: [] };
    const { contextOf } = app.get(StreamTypes);
    const start = new UnitOfWork(gameId, log, Date.parse(date), contextOf);
    start.seal({ metadata: dailyMetadata(playerId, date) });
    const options = { names: ['Ada'], listed: true, secrets: ['5314'] };
    accepted(
      start.execute(contestDecider, { type: 'RegisterPlayers', options, idleSeconds: 1e6, by: 'host' }),
    );
    accepted(start.execute(contestDecider, { type: 'StartTurn', seat: 1, by: 1 }));
    const begun = extend(log, start.entries);
    const end = new UnitOfWork(gameId, begun, Date.parse(date) + elapsedMs, contextOf);
    for (let number = 1; number <= Math.min(attempts, 10); number++)
      accepted(
        end.execute(contestDecider, {
          type: 'SubmitGuess',
          seat: 1,
          by: 1,
          guess: number === attempts ? '5314' : '1234',
        }),
      );
    return { entries: [...start.entries, ...end.entries] };
  });
}

async function restore(gameId, how) {
  const [admin, log] = [app.get(AdminService), await app.get(EventStore).logWithSealed(gameId)];
  if (!log) return;
  await app.get(Subscribers).waitFor(DailyStandingsProjection);
  if (how === 'after erasing') await admin.erase(gameId);
  else
    await sql(
      `BEGIN; SET LOCAL cowbell.erasing = 'on'; DELETE FROM events WHERE game_id = '${gameId}' AND version > 2; COMMIT`,
    );
  expect(await admin.restore(Readable.from([log]), { includeErased: true })).toMatchObject({
    present: 0,
    failures: [],
  });
}

/** A period's table by the manual's rules alone, from the events that the log has now. */
async function plainFold(dailies, period) {
  const [entries] = await sql('SELECT game_id AS "streamId", type, data FROM events');
  const totals = new Map();
  for (const { streamId, data } of entries.filter(({ type }) => type === 'TurnEnded')) {
    const daily = dailies.get(streamId);
    if (!daily?.date.startsWith(period)) continue;
    const attempts = entries.filter(
      (each) => each.streamId === streamId && each.type === 'GuessSubmitted',
    ).length;
    const row = totals.get(daily.id) ?? {
      player: { id: daily.id, name: 'Ada' },
      points: 0,
      played: 0,
      elapsedMs: 0,
    };
    row.played++;
    if (data.status === 'SOLVED')
      [row.points, row.elapsedMs] = [row.points + 11 - attempts, row.elapsedMs + data.elapsedMs];
    totals.set(daily.id, row);
  }
  const rows = [...totals.values()];
  const isAhead = (a, b) => a.points > b.points || (a.points === b.points && a.elapsedMs < b.elapsedMs);
  return rows
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => isAhead(other, row)).length }))
    .sort((a, b) => a.rank - b.rank || (a.player.id < b.player.id ? -1 : 1));
}

async function everyPage(period, first) {
  const rows = JSON.parse('[]');
  for (let page; page?.pageInfo.hasNextPage ?? true; rows.push(...page.nodes))
    page = await ask(new GetDailyStandings({ period, first, after: page?.pageInfo.endCursor }));
  return rows;
}

async function replay(name, repair) {
  for (let restart = true; ; restart = false) {
    const step = await app.get(AdminService).replay({ name, repair, restart });
    if (!('share' in step)) return step;
  }
}

const DATES = ['2025-12-31', '2026-01-01', '2026-01-02'];
const anyDaily = { player: fc.nat(7), date: fc.constantFrom(...DATES) };
// Ties, neighbours in one bucket, and the two sides of a bucket's edge.
const anyTime = fc.constantFrom(0, 63, 64, 65, 66, 40_000, 40_001, 40_959, 40_960);
const anyStep = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({ ...anyDaily, attempts: fc.constantFrom(1, 1, 2, 11), elapsedMs: anyTime }),
  },
  fc.record({ ...anyDaily, erase: fc.constant(true) }),
  fc.record({ ...anyDaily, restore: fc.constantFrom('after erasing', 'after losing its end') }),
  fc.constant('catch up'),
);

it('equals a plain fold of the log after any play, page by page and player by player, and so does a replay', async () => {
  const dailies = new Map();
  const property = fc.asyncProperty(
    fc.array(anyStep, { minLength: 15, maxLength: 30 }),
    fc.integer({ min: 1, max: 5 }),
    async (steps, first) => {
      const players = await Promise.all(Array.from({ length: 8 }, newPlayer));
      for (const step of steps) {
        if (step === 'catch up') await app.get(Subscribers).waitFor(DailyStandingsProjection);
        else if ('restore' in step) await restore(dailyIdOf(players[step.player], step.date), step.restore);
        else if ('erase' in step)
          await app.get(AdminService).erase(dailyIdOf(players[step.player], step.date));
        else {
          dailies.set(dailyIdOf(players[step.player], step.date), {
            id: players[step.player],
            date: step.date,
          });
          await play(players[step.player], step.date, step.attempts, step.elapsedMs);
        }
      }
      await app.get(Subscribers).runnerOf(DailyStandingsProjection).catchUp();
      const days = await Promise.all(DATES.map((date) => plainFold(dailies, date)));
      for (const id of players) {
        const solved = days.map((rows) =>
          rows.some(({ player, points }) => player.id === id && points > 0) ? 'x' : ' ',
        );
        const longest = Math.max(
          ...solved
            .join('')
            .split(' ')
            .map(({ length }) => length),
        );
        expect(await ask(new GetStreak(id))).toMatchObject({ longest });
      }
      for (const period of ['2025-12', '2026-01', '2026-01-01']) {
        const expected = await plainFold(dailies, period);
        expect(await everyPage(period, first + 2)).toEqual(expected);
        for (const id of players)
          expect(await ask(new GetDailyStanding(id, period))).toEqual(
            expected.find(({ player }) => player.id === id) ?? null,
          );
      }
    },
  );
  // The database is not emptied between runs, so each adds to the tables of the last, and none can be shrunk.
  await fc.assert(property, { seed: 21, numRuns: 6, endOnFailure: true });
  for (const name of ['daily-standings', 'streaks'])
    expect(await replay(name, false)).toEqual({ differences: [], parked: 0 });
});

it('counts a streak across a year’s end, and without a daily that is erased', async () => {
  const id = await newPlayer();
  for (const date of DATES.toReversed()) await play(id, date, 3, 1000);
  expect(await ask(new GetStreak(id))).toEqual({ current: 0, longest: 3 });
  await app.get(AdminService).erase(dailyIdOf(id, '2026-01-01'));
  expect(await ask(new GetStreak(id))).toEqual({ current: 0, longest: 1 });
});

it('is found wrong by a replay, and repaired by one, even when the projection itself fails on its tables', async () => {
  const [ada, grace] = [await newPlayer(), await newPlayer()];
  await play(ada, '2026-01-01', 3, 1000);
  const right = await everyPage('2026-01-01', 10);
  await sql(
    "UPDATE daily_standings SET points = 10 WHERE period = '2026-01-01'",
    'DELETE FROM daily_buckets',
  );
  expect(await replay('daily-standings', false)).toEqual({
    differences: [
      { table: 'daily_standings', missing: 1, surplus: 1 },
      { table: 'daily_buckets', missing: 4, surplus: 0 },
    ],
    parked: 0,
  });

  // No sum with this in it fits its column.
  await sql(`INSERT INTO daily_results VALUES ('${randomUUID()}', '${grace}', '2026-01-03', 2147483647, 1)`);
  await play(grace, '2026-01-02', 1, 5);
  expect((await replay('daily-standings', false)).differences).toHaveLength(3);
  expect((await sql('SELECT reason FROM dead_letters'))[0]).toEqual([
    { reason: expect.stringContaining('22003') },
  ]);
  expect((await replay('daily-standings', true)).differences).toHaveLength(3);
  expect(await sql('TABLE dead_letters')).toEqual([[]]);
  expect(await everyPage('2026-01-01', 10)).toEqual(right);
  expect(await everyPage('2026-01', 10)).toMatchObject([{ points: 10 }, { points: 8 }]);
  expect(await replay('daily-standings', false)).toEqual({ differences: [], parked: 0 });
});
