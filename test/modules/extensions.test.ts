// The whole application, from source, with a feature that it has never heard of.
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { afterEach, describe, expect, it, jest } from '@jest/globals';
import { Module, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Context, GqlExecutionContext, ResolveField, Resolver } from '@nestjs/graphql';
import { AdminService } from '../../src/admin/admin.service.js';
import { readBackup } from '../../src/admin/backup-format.js';
import { backupOf } from '../../src/admin/backup-parts.js';
import { LOWEST_ID } from '../../src/admin/pages.js';
import { ApiModule } from '../../src/api/api.module.js';
import { addHttpHooks, createAdapter, listen } from '../../src/api/http/http-server.js';
import type { RequestContext } from '../../src/api/request-context.js';
import { AppModule } from '../../src/app.module.js';
import { contestDecider } from '../../src/contest/domain/decider.js';
import { CommandRunner } from '../../src/event-sourcing/command-runner.js';
import { CounterModule, CREATE_TOTALS } from '../../src/event-sourcing/counter-module.fixture.js';
import { add, counterDecider, open } from '../../src/event-sourcing/domain/counter.fixture.js';
import { EventCommitted } from '../../src/event-sourcing/event-committed.js';
import { ReceiptSigner } from '../../src/receipts/receipt-signer.js';
import { refuse } from '../../src/refusal.js';
import { Client, outcome } from '../kit/client.js';
import { withDatabase } from '../kit/database.js';
import { bareSocket } from '../kit/socket.js';
import { until } from '../kit/until.js';
import { withAnyIds } from '../kit/request-ids.js';

class NoMallory implements CanActivate {
  canActivate(host: ExecutionContext) {
    const { authorization, quota } = GqlExecutionContext.create(host).getContext<RequestContext>();
    if (authorization === 'Bearer mallory') throw refuse('FORBIDDEN', `Not from ${quota.address}.`);
    return true;
  }
}

/** A field that depends on who asks, which one under a subscription must not. */
@Resolver('Contest')
class NosyResolver {
  @ResolveField()
  league(@Context() context: object) {
    return (context as Partial<RequestContext>).authorization;
  }
}

const GuessSubmitted = EventCommitted.of(contestDecider, 'GuessSubmitted');

@EventsHandler(GuessSubmitted)
class GuessesHandler implements IEventHandler<InstanceType<typeof GuessSubmitted>> {
  readonly seen: Promise<unknown>[] = [];

  handle({ stream: { event } }: InstanceType<typeof GuessSubmitted>) {
    this.seen.push(sql(`SELECT '${event.data.guess}' AS guess FROM events WHERE hash = '${event.hash}'`));
  }
}

@Module({
  imports: [CounterModule],
  providers: [GuessesHandler, NosyResolver, { provide: APP_GUARD, useClass: NoMallory }],
})
class ExtensionModule {}

const SETTINGS = {
  host: '127.0.0.1',
  port: 0,
  rateLimit: 6000,
  trustProxy: 0,
  corsOrigins: [],
  idleSeconds: 3600,
};

let app, listening, server, sql;
afterEach(() => server.disconnect().then(listening.stop));
withDatabase(async (database, site) => {
  sql = async (...statements) => (await site.sql(...statements)).at(-1);
  await sql(CREATE_TOTALS);
  const root = {
    module: ExtensionModule,
    imports: [AppModule.forRoot(database, SETTINGS, ApiModule.forRoot(SETTINGS))],
  };
  app = await NestFactory.create(root, createAdapter(), { logger: false, abortOnError: false });
  addHttpHooks(app);
  listening = await listen(app);
  server = new Client(listening.url);
});

describe('a stream that is no game', () => {
  const id = randomUUID();
  const send = (command) => app.get(CommandRunner).execute(counterDecider, id, command);
  const totals = () => sql('SELECT total FROM totals');
  const audit = async () => (await app.get(AdminService).audit([id], []))[0];

  it('is stored, projected, audited, rebuilt, backed up, erased and restored, beside a game', async () => {
    const admin = app.get(AdminService);
    const { gameId } = await server.playing();
    for (const command of [open(), add(3), add(4)]) await send(command);
    expect(await totals()).toEqual([{ total: 7 }]);
    expect(await audit()).toMatchObject({ valid: true, eventCount: 3 });
    expect((await admin.streamsFrom(LOWEST_ID)).streamIds).toEqual([id, gameId].sort());

    await sql('UPDATE totals SET total = 8');
    expect((await audit()).findings).toMatchObject([{ check: 'READ_MODEL', version: 3 }]);
    expect(await admin.rebuild([id], false)).toMatchObject([{ repaired: true }]);
    expect(await totals()).toEqual([{ total: 7 }]);

    const backup = await Readable.from(backupOf(admin)).toArray();
    expect([await admin.erase(id), await admin.erase(gameId)]).toEqual([true, true]);
    expect([await totals(), await audit()]).toEqual([[], undefined]);

    expect(await admin.restore(readBackup(Readable.from(backup)), { includeErased: true })).toEqual({
      added: 2,
      extended: 0,
      present: 0,
      erased: 0,
      invalid: 0,
      broughtBack: expect.arrayContaining([id, gameId]),
      stillHeld: [],
      untrustedKeys: [],
      retiredThere: [],
      failures: [],
    });
    expect(await totals()).toEqual([{ total: 7 }]);
    expect((await send(add(1))).stream).toMatchObject({ version: 4, state: { total: 8 } });
  });

  it('has its old events upcast for commands, projections and audits, and keeps them as they were hashed', async () => {
    await send(open());
    const old = { type: 'Added', data: { amount: 3 } };
    const decide = jest.spyOn(counterDecider, 'decide').mockReturnValue([old] as never);
    await send(add(3)).finally(() => decide.mockRestore());
    await sql('DELETE FROM totals');
    await app.get(AdminService).rebuild([id], false);
    expect(await totals()).toEqual([{ total: 3 }]);
    expect((await send(add(4))).stream.state.total).toBe(7);
    expect(await audit()).toMatchObject({ valid: true, eventCount: 3 });
    expect(await sql('SELECT data FROM events WHERE version > 1 ORDER BY version')).toEqual([
      { data: old.data },
      { data: { amount: 4, times: 1 } },
    ]);
  });

  it('fails its audit, and is not rebuilt, once its log has been changed', async () => {
    for (const command of [open(), add(3)]) await send(command);
    await sql(
      'ALTER TABLE events DISABLE TRIGGER USER',
      `UPDATE events SET data = '{"amount": 9}' WHERE version = 2`,
    );
    expect((await audit()).findings[0]).toMatchObject({ check: 'CHAIN', version: 2 });
    expect(await app.get(AdminService).rebuild([id], false)).toMatchObject([{ repaired: false }]);
    expect(await totals()).toEqual([{ total: 3 }]);
  });

  it('is null to every query, and not found by any subscription or command, that takes a game’s id', async () => {
    for (const command of [open(), add(3)]) await send(command);
    const { queryType, subscriptionType } = await server.ask(`{ __schema {
      queryType { ...Fields } subscriptionType { ...Fields }
    } } fragment Fields on __Type { fields { name args { name } type { name } } }`);
    const operationsOn = ({ fields }) =>
      fields.flatMap(({ name, args, type }) => {
        const key = args.find((arg) => /^(id|gameId)$/.test(arg.name))?.name;
        const token = args.some((arg) => arg.name === 'token') ? 'token: "x"' : '';
        return key
          ? [`{ ${name}(${key}: "${id}" ${token}) ${type.name === 'JSON' ? '' : '{ __typename }'} }`]
          : [];
      });
    const [queries, subscriptions] = [queryType, subscriptionType].map(operationsOn);
    expect(queries.length).toBeGreaterThanOrEqual(11);
    expect(subscriptions.length).toBeGreaterThanOrEqual(3);

    // A view is refused as a move is.
    const [views, others] = [true, false].map((is) =>
      queries.filter((query) => query.includes('matchView') === is),
    );
    expect(await Promise.all(views.map((query) => outcome(server.ask(query))))).toEqual(['GAME_NOT_FOUND']);
    for (const query of others) expect([query, await server.ask(query)]).toEqual([query, null]);
    for (const each of subscriptions)
      expect(await outcome(server.askOverSocket(`subscription ${each}`))).toMatch(
        /^(GAME|TOURNAMENT)_NOT_FOUND$/,
      );
    const as = { gameId: id, token: 'x' };
    const moves = [server.start(as), server.resign(as), server.reveal(as, 0, 0)];
    expect(await Promise.all(moves.map(outcome))).toEqual(Array(3).fill('GAME_NOT_FOUND'));
    expect((await server.ask('{ games { nodes { id } } }')).nodes).toEqual([]);

    // Nor once its first event is corrupt.
    await sql(
      'ALTER TABLE events DISABLE TRIGGER USER',
      "UPDATE events SET type = 'Unknown' WHERE version = 1",
    );
    for (const query of others) expect([query, await server.ask(query)]).toEqual([query, null]);
  });
});

describe('the request context', () => {
  const socketAs = (name) => bareSocket(server, {}, { authorization: `Bearer ${name}` });
  const firstPayload = async (socket, query) => {
    socket.ask(query);
    return (await until(() => socket.messages.shift())).payload;
  };

  it.each(['{ serverTime }', 'mutation { startPairs(input: { name: "Ada" }) { token } }'])(
    'lets one guard refuse %s alike over HTTP and WebSocket',
    async (query) => {
      const overHttp = await new Client(server.url, { authorization: 'Bearer mallory' }).post(query);
      expect(overHttp.errors).toMatchObject([
        { message: 'Not from 127.0.0.1.', extensions: { code: 'FORBIDDEN' } },
      ]);
      expect(await firstPayload(await socketAs('mallory'), query)).toEqual(withAnyIds(overHttp));
      expect((await firstPayload(await socketAs('ada'), query)).errors).toBeUndefined();
    },
  );

  it('is there for a guard on a subscription, and for no field under it, since deliveries are shared', async () => {
    const { gameId } = await server.register();
    const fields = '{ ... on Contest { league } }';
    const subscription = `subscription { gameUpdated(gameId: "${gameId}") ${fields} }`;

    expect((await firstPayload(await socketAs('mallory'), subscription)).errors).toMatchObject([
      { extensions: { code: 'FORBIDDEN' } },
    ]);
    expect(await firstPayload(await socketAs('ada'), `{ game(id: "${gameId}") ${fields} }`)).toEqual({
      data: { game: { league: 'Bearer ada' } },
    });
    for (const name of ['ada', 'grace'])
      expect(await firstPayload(await socketAs(name), subscription)).toEqual({
        data: { gameUpdated: { league: null } },
      });
  });
});

it('signs only for a request that asks for a receipt', async () => {
  const sign = jest.spyOn(app.get(ReceiptSigner) as ReceiptSigner, 'sign');
  const { gameId, host } = await server.playing();
  await server.guess(host, '1234');
  await Promise.all([server.follow(gameId).first(), server.transcript(gameId)]);
  expect(sign).not.toHaveBeenCalled();
  await server.library.submitGuess({ ...host, guess: '5678' });
  expect(sign).toHaveBeenCalledTimes(1);
});

it('gives an @EventsHandler each guess once, after its commit, and counts every event', async () => {
  const { host } = await server.playing();
  for (const guess of ['1234', '1234', '1111'])
    await outcome(server.guess(host, guess, { commandId: guess }));
  await sql("ALTER TABLE attempts ADD CHECK (guess <> '6789')");
  expect(await outcome(server.guess(host, '6789'))).toBe('INTERNAL_SERVER_ERROR');
  await server.guess(host, '5314');

  const { seen } = app.get(GuessesHandler);
  await until(() => seen.length >= 2);
  expect(await Promise.all(seen)).toEqual([[{ guess: '1234' }], [{ guess: '5314' }]]);
  const metrics = await (await fetch(new URL('/metrics', server.url))).text();
  expect(metrics).toContain('cowbell_events_total{stream="CONTEST",type="GuessSubmitted"} 2');
});
