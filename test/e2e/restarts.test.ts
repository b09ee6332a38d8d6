import { describe, expect, it } from '@jest/globals';
import { oneTo, outcome } from '../kit/client.js';
import { withSites } from '../kit/site.js';
import { expectOnTree, fight, hintOn } from '../kit/solver.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const later = (time, ms) => new Date(Date.parse(time) + ms).toISOString();

it('keeps every acknowledged move, once, when the server is killed mid-game', async () => {
  const site = await newSite();
  const first = await site.start();
  const games = await Promise.all(oneTo(8).map(() => first.playing({ rules: { maxAttempts: 30 } })));
  const acknowledged = games.map(() => JSON.parse('[]'));
  const playing = games.map(async ({ host }, index) => {
    for (const move of oneTo(29)) {
      acknowledged[index].push(await first.guess(host, '1234', { commandId: `move ${move}` }));
      if (index === 0 && move === 5) await first.stop('SIGKILL');
    }
  });
  await Promise.allSettled(playing);

  const second = await site.start();
  for (const [index, { gameId, host }] of games.entries()) {
    const replies = acknowledged[index];
    expect((await second.hintHistory(gameId)).slice(0, replies.length)).toEqual(
      replies.map(({ attempt }) => attempt),
    );

    // The move in flight may or may not have been stored. Sent again, with all before it, it is there once.
    const moves = oneTo(replies.length + 1);
    for (const move of moves) {
      const { attempt, message } = await second.guess(host, '1234', { commandId: `move ${move}` });
      expect(replies[move - 1] ?? { attempt, message }).toMatchObject({ attempt, message });
    }
    expect((await second.hintHistory(gameId)).map(({ number }) => number)).toEqual(moves);
  }
  expect((await second.guess(games[0].host, '5314')).turn.status).toBe('SOLVED');
});

it('goes on with a duel and a game of pairs after a kill, and knows their commands again', async () => {
  const site = await newSite();
  const first = await site.start();
  const [duel, pairs] = [
    await first.startDuel({ computerSecret: '5314' }),
    await first.startPairs({ seed: 'cowbell' }),
  ];
  const number = '7092';
  const moves = (server) =>
    Promise.all([
      server.answer(duel.player, hintOn(duel.duel, number), { commandId: 'one' }),
      server.reveal(pairs.player, 0, 0, { commandId: 'one' }),
    ]);
  const replies = await moves(first);
  await first.stop('SIGKILL');

  const second = await site.start();
  expect(await moves(second)).toEqual(replies);
  expectOnTree((await fight(second, { ...duel, ...replies[0] }, number, '1234')).computerGuesses);
  expect((await second.reveal(pairs.player, 0, 4)).pairs.outcome).toBe('WON');
});

it('refuses to change or remove an event, even in SQL', async () => {
  const site = await newSite();
  const server = await site.start();
  await server.playing();
  await server.stop();
  const refused = expect.stringContaining('append-only');
  expect(
    await site.sql(
      "UPDATE events SET type = 'x'",
      'DELETE FROM events',
      'TRUNCATE events',
      'SELECT count(*)::integer FROM events',
    ),
  ).toEqual([refused, refused, refused, [{ count: 2 }]]);
});

describe('deadlines', () => {
  it('end a turn, and then an idle contest, with nobody asking', async () => {
    const server = await (await newSite()).start({ COWBELL_IDLE_SECONDS: '3' });
    const { gameId, contest } = await server.playing({
      names: ['Ada', 'Grace'],
      secrets: ['5314', '7092'],
      rules: { turnSeconds: 1 },
    });
    expect(contest.expiresAt).toBe(later(contest.createdAt, 3000));

    const [, started, ...lapsed] = await server.follow(gameId).all();
    expect(started.turn.deadline).toBe(later(started.occurredAt, 1000));
    expect(lapsed).toMatchObject([
      {
        occurredAt: started.turn.deadline,
        data: { seat: 1, status: 'TIMED_OUT', elapsedMs: 1000, secret: '5314' },
      },
      {
        occurredAt: later(started.occurredAt, 4000),
        data: { seat: 2, status: 'ABANDONED', elapsedMs: null, secret: '7092' },
      },
      { type: 'ContestEnded' },
    ]);
    expect(await server.ranking(gameId)).toMatchObject([
      { rank: 1, status: 'TIMED_OUT' },
      { rank: 1, status: 'ABANDONED' },
    ]);
  });

  it('pass across a restart, by the setting that the game was created under', async () => {
    const site = await newSite();
    const first = await site.start({ COWBELL_IDLE_SECONDS: '2' });
    const { gameId, contest } = await first.register();
    await first.stop('SIGKILL');
    const events = await (await site.start()).follow(gameId, 1).all();
    expect(events).toMatchObject([
      { occurredAt: contest.expiresAt, data: { status: 'ABANDONED' } },
      { type: 'ContestEnded' },
    ]);
  });

  it('make a move late before any sweep has come, and are stored though it is refused', async () => {
    const site = await newSite();
    await site.run(['migrate']).exit;
    // With no rows to find, the sweeper never acts.
    await site.sql(`
      CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NULL; END $$;
      CREATE TRIGGER skip BEFORE INSERT ON deadlines FOR EACH ROW EXECUTE FUNCTION skip()`);
    const server = await site.start();
    const { gameId, players } = await server.register({
      names: ['Ada', 'Grace'],
      secrets: ['5314', '7092'],
      rules: { turnSeconds: 1 },
    });
    const { deadline } = (await server.start(players[0])).turn;
    await until(async () => (await server.ask('{ serverTime }')) >= deadline);

    expect(await server.events(gameId, 2)).toEqual([]);
    expect(await outcome(server.guess(players[0], '5314'))).toBe('TURN_OVER');
    expect(await server.events(gameId, 2)).toMatchObject([
      { occurredAt: deadline, data: { status: 'TIMED_OUT' } },
    ]);
  });

  it('go on firing while one of them fails, and that one is tried again', async () => {
    const site = await newSite();
    await site.run(['migrate']).exit;
    // Ada's time-out fails until Grace's later one has been stored.
    await site.sql(`
      CREATE FUNCTION stumble() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF NOT EXISTS (SELECT FROM standings WHERE player_name = 'Grace' AND status = 'TIMED_OUT') THEN RAISE 'not yet'; END IF;
        RETURN NEW;
      END $$;
      CREATE TRIGGER stumble BEFORE UPDATE ON standings FOR EACH ROW
      WHEN (NEW.player_name = 'Ada' AND NEW.status = 'TIMED_OUT') EXECUTE FUNCTION stumble()`);
    const server = await site.start();
    const ada = await server.playing({ rules: { turnSeconds: 1 } });
    await until(() => server.output().includes(`A deadline of game ${ada.gameId} failed`));
    const grace = await server.playing({ names: ['Grace'], rules: { turnSeconds: 1 } });

    for (const { gameId } of [grace, ada]) {
      expect(await server.follow(gameId, 2).all()).toMatchObject([
        { data: { status: 'TIMED_OUT', elapsedMs: 1000 } },
        { type: 'ContestEnded' },
      ]);
    }
  });
});
