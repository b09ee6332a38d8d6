import { randomUUID } from 'node:crypto';
import { beforeEach, expect, it, jest } from '@jest/globals';
import { CommandHandler } from '@nestjs/cqrs';
import { until } from '../../../test/kit/until.js';
import { Database } from '../../database/database.js';
import { Outage, StatementFailed } from '../../database/errors.js';
import { CommandRunner } from '../command-runner.js';
import { withCounters } from '../counter-module.fixture.js';
import { add, counterDecider, open } from '../domain/counter.fixture.js';
import { Eraser } from '../eraser.js';
import { Sequencer } from '../feed/sequencer.js';
import { BatchReader } from './batch-reader.js';
import { skipUnwanted } from './skip-unwanted.js';
import { Subscriber } from './subscriber.js';
import { Subscribers } from './subscribers.js';

let poison, sent, refuses, whileProjecting;

/** Stores each amount, so that one that was counted twice would show. */
@Subscriber('amounts')
class Amounts {
  filter = { types: ['Added'] };
  tables = [];
  async project({ erased, changed }, connection) {
    for (const { streamId } of erased)
      await connection.query('DELETE FROM amounts WHERE id = $1', [streamId]);
    for (const { streamId, event, state } of changed) {
      await connection.query('INSERT INTO amounts VALUES ($1, $2, $3)', [
        streamId,
        event.data.amount,
        state.total,
      ]);
      if (event.data.amount === poison) throw new Error('That amount is poison.');
    }
    await whileProjecting?.();
  }
}

class Announce {
  constructor(readonly what: string) {}
}

@CommandHandler(Announce)
class AnnounceHandler {
  execute({ what }) {
    if (what === refuses) return Promise.reject(new Error('Not that one.'));
    return Promise.resolve(sent.push(what));
  }
}

@Subscriber('announcer')
class Announcer {
  filter = { types: ['Added'], withMetadata: ['owner'] };
  commandsFor({ erased, changed }) {
    return Promise.resolve([
      ...erased.map(({ streamType }) => new Announce(`erased ${streamType}`)),
      ...changed.map(({ metadata, event }) => new Announce(`${metadata.owner} ${event.data.amount}`)),
    ]);
  }
}

const kit = withCounters([Amounts, Announcer, AnnounceHandler]);
beforeEach(async () => {
  [poison, sent, refuses, whileProjecting] = [null, [], null, null];
  await kit.sql('CREATE TABLE amounts (id uuid, amount integer, total integer)');
});

const runnerOf = (type) => kit.app.get(Subscribers).runnerOf(type);
const amounts = async () =>
  (await kit.sql('SELECT amount FROM amounts ORDER BY 1')).map(({ amount }) => amount);

async function counter(owner, ...added) {
  const id = randomUUID();
  await kit.app.get(CommandRunner).run(id, {}, (unit) => {
    if (owner) unit.seal({ metadata: { owner } });
    unit.execute(counterDecider, open());
    return added.map((amount) => unit.execute(counterDecider, add(amount)));
  });
  return id;
}

it('gives each event that passes the filter once, as its stream stood then, with nobody asking', async () => {
  await counter('Ada', 1, 2);
  await counter(null, 4);
  await until(async () => sent.length === 2 && (await amounts()).length === 3);
  await Promise.all([Amounts, Announcer].map((type) => runnerOf(type).catchUp()));
  expect(sent).toEqual(['Ada 1', 'Ada 2']);
  expect(await kit.sql('SELECT total FROM amounts ORDER BY amount')).toEqual([
    { total: 1 },
    { total: 3 },
    { total: 4 },
  ]);
  expect(await kit.sql('SELECT position::integer FROM checkpoints')).toEqual([
    { position: 5 },
    { position: 5 },
  ]);
});

it('gives every erasure, whatever the filter', async () => {
  const id = await counter(null, 1);
  await counter(null, 2);
  await runnerOf(Amounts).catchUp();
  await kit.app.get(Eraser).erase([id]);
  await Promise.all([Amounts, Announcer].map((type) => runnerOf(type).catchUp()));
  expect([await amounts(), sent]).toEqual([[2], ['erased COUNTER']]);
});

it('moves the checkpoints of just those subscribers that want nothing on the way', async () => {
  const filters = [
    { name: 'any amount', types: ['Added'] },
    { name: 'owned amounts', types: ['Added'], withMetadata: ['owner'] },
    { name: 'nothing', types: [] },
  ];
  await kit.sql(`INSERT INTO checkpoints VALUES ('any amount', 0), ('owned amounts', 0), ('nothing', 0)`);
  const skipped = async () => {
    const { position } = await kit.app.get(Sequencer).catchUp();
    const names = await skipUnwanted(kit.app.get(Database), filters, position);
    const moved = await kit.sql(
      `SELECT name FROM checkpoints WHERE position = ${position} AND name NOT IN ('amounts', 'announcer')`,
    );
    expect(moved.map(({ name }) => name).sort()).toEqual(names.sort());
    return names;
  };

  await counter('Ada');
  expect(await skipped()).toEqual(['any amount', 'nothing', 'owned amounts']);
  await counter(null, 1);
  expect(await skipped()).toEqual(['nothing', 'owned amounts']);
  const id = await counter('Ada', 1);
  expect(await skipped()).toEqual(['nothing']);
  await kit.app.get(Eraser).erase([id]);
  expect(await skipped()).toEqual([]);
});

it('moves no checkpoint past the end of the feed, or from under a lease', async () => {
  await kit.sql(`INSERT INTO checkpoints VALUES ('free', 0, NULL), ('leased', 0, '${randomUUID()}')`);
  await counter(null);
  const { position } = await kit.app.get(Sequencer).catchUp();
  const filters = ['free', 'leased'].map((name) => ({ name, types: [] }));
  expect(await skipUnwanted(kit.app.get(Database), filters, position + 1)).toEqual([]);
  expect(await skipUnwanted(kit.app.get(Database), filters, position)).toEqual(['free']);
});

const lettersOf = async (name) =>
  (await kit.app.get(Subscribers).statuses()).find((status) => status.name === name).deadLetters;
const retry = (name, id) => kit.app.get(Subscribers).retry(name, id);

it('parks a stream at an event that throws, with its later events, goes on, and counts each once on a retry', async () => {
  poison = 3;
  const id = await counter(null, 1, 3, 4);
  await counter(null, 2);
  await runnerOf(Amounts).catchUp();
  await kit.send(id, add(5));
  await runnerOf(Amounts).catchUp();
  const letters = [{ streamId: id, positions: [3, 4, 7], reason: 'That amount is poison.' }];
  expect([await amounts(), await lettersOf('amounts')]).toEqual([[1, 2], letters]);
  expect([await retry('amounts', id), await lettersOf('amounts')]).toEqual([false, letters]);

  poison = 4;
  await retry('amounts', id);
  expect([await amounts(), await lettersOf('amounts')]).toMatchObject([[1, 2, 3], [{ positions: [4, 7] }]]);
  poison = null;
  expect(await Promise.all([retry('amounts', id), retry('amounts', id)])).toEqual([true, true]);
  await kit.send(id, add(6));
  await runnerOf(Amounts).catchUp();
  expect(await amounts()).toEqual([1, 2, 3, 4, 5, 6]);
});

it('parks a stream whose command fails, and on a retry sends what waited, in order', async () => {
  refuses = 'Ada 2';
  const id = await counter('Ada', 1, 2, 3);
  await counter('Grace', 1);
  await runnerOf(Announcer).catchUp();
  expect(new Set(sent)).toEqual(new Set(['Ada 1', 'Grace 1']));

  [refuses, sent] = [null, []];
  expect([await retry('announcer', id), sent]).toEqual([true, ['Ada 2', 'Ada 3']]);
});

it('clears an erased stream’s dead letter, and parks an erasure that fails', async () => {
  [poison, refuses] = [1, 'erased COUNTER'];
  const id = await counter(null, 1);
  await runnerOf(Amounts).catchUp();
  expect(await lettersOf('amounts')).toHaveLength(1);
  await kit.app.get(Eraser).erase([id]);
  await Promise.all([Amounts, Announcer].map((type) => runnerOf(type).catchUp()));
  expect([await lettersOf('amounts'), await lettersOf('announcer')]).toMatchObject([
    [],
    [{ positions: [3] }],
  ]);

  refuses = null;
  expect([await retry('announcer', id), sent]).toEqual([true, ['erased COUNTER']]);
});

it('parks nothing in an outage', async () => {
  whileProjecting = () => Promise.reject(new Outage());
  await counter(null, 1, 2);
  for (let tries = 0; tries < 12; tries++)
    await expect(runnerOf(Amounts).catchUp()).rejects.toThrow('not answering');
  whileProjecting = null;
  await runnerOf(Amounts).catchUp();
  expect([await amounts(), await lettersOf('amounts')]).toEqual([[1, 2], []]);
});

it('parks nothing for a missing table, holds up no other subscriber, and goes on once it is there', async () => {
  whileProjecting = () => Promise.reject(new StatementFailed('42P01', ''));
  await counter('Ada', 1, 2);
  await expect(runnerOf(Amounts).catchUp()).rejects.toThrow(/stopped at position 1.*A table is missing/);
  await runnerOf(Announcer).catchUp();
  expect([sent.length, await lettersOf('amounts'), runnerOf(Amounts).failure.position]).toEqual([2, [], 1]);
  // A query is answered with what there is.
  await kit.app.get(Subscribers).waitFor(Amounts);

  whileProjecting = null;
  await until(() => runnerOf(Amounts).lagMs === 0);
  expect([await amounts(), runnerOf(Amounts).failure]).toEqual([[1, 2], null]);
});

it('folds a stream once for a batch, and ends a batch once it has read 20,000 events', async () => {
  await kit.app.get(Subscribers).onModuleDestroy();
  // Three streams of 10,000 events, and then two wanted events of each.
  const insert = (from, to, type) => `
    INSERT INTO events (game_id, version, type, occurred_at, data, hash)
    SELECT md5(s::text)::uuid, v, ${type}, now(), '{"amount": 1}', md5(v::text)
    FROM generate_series(1, 3) s, generate_series(${from}, ${to}) v`;
  await kit.sql(
    insert(1, 10_000, "CASE v WHEN 1 THEN 'CounterOpened' ELSE 'Expired' END"),
    insert(10_001, 10_002, "'Added'"),
  );
  await kit.app.get(Sequencer).catchUp();

  const evolve = jest.spyOn(counterDecider, 'evolve');
  const range = await kit.app.get(BatchReader).read(kit.app.get(Database), new Amounts(), 30_000, 1000);
  const { length: folded } = evolve.mock.calls;
  evolve.mockRestore();
  expect([range.end, range.head, range.deliveries.length, folded]).toEqual([30_004, 30_006, 4, 20_004]);
});

it('leaves a process manager to the node that has its lease, until that runs out', async () => {
  await kit.sql(`INSERT INTO checkpoints VALUES ('announcer', 0, '${randomUUID()}', now() + interval '1 h')`);
  await counter('Ada', 1);
  await runnerOf(Amounts).catchUp();
  await new Promise((resolve) => {
    runnerOf(Announcer).onRun(resolve);
    runnerOf(Announcer).request();
  });
  expect(sent).toEqual([]);
  await kit.sql("UPDATE checkpoints SET leased_until = now() - interval '1 s'");
  await runnerOf(Announcer).catchUp();
  expect(sent).toEqual(['Ada 1']);
});

it('does not keep a query waiting for a projection that hangs', async () => {
  let release;
  whileProjecting = () => new Promise((resolve) => (release = resolve));
  await counter(null, 1);
  await kit.app.get(Subscribers).waitFor(Amounts);
  expect(runnerOf(Amounts).position).toBe(0);
  (await until(() => release))();
});
