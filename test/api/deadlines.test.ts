import { describe, expect, it } from '@jest/globals';
import { outcome } from '../kit/client.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();

const later = (time, ms) => new Date(Date.parse(time) + ms).toISOString();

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

  it('make a move late before the scheduler has found it, and are stored though it is refused', async () => {
    const site = await newSite();
    await site.migrate();
    // With no rows to find, the scheduler never acts.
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
    await site.migrate();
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

it('names a deadline whose log is missing, and goes on with the others', async () => {
  const site = await (await newSite()).migrate();
  const orphan = crypto.randomUUID();
  await site.sql(`INSERT INTO deadlines VALUES ('${orphan}', now())`);
  const server = await site.start();
  const { gameId } = await server.playing({ rules: { turnSeconds: 1 } });

  expect((await server.follow(gameId).all()).at(-1).type).toBe('ContestEnded');
  expect(server.output().match(new RegExp(`${orphan} failed.*It has no log`, 'g'))).toHaveLength(1);
});
