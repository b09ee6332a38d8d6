import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { Entity, PrimaryColumn } from 'typeorm';
import { until } from '../../test/kit/until.js';
import { CommandRunner } from './command-runner.js';
import { withCounters } from './counter-module.fixture.js';
import { add, counterDecider, open } from './domain/counter.fixture.js';
import { ReadModels } from './projection.js';
import { StreamTypes } from './stream-types.js';
import { StreamSubscriptions } from './subscriptions/stream-subscriptions.js';

const kit = withCounters();
const id = randomUUID();
const typesOf = async (streamId) =>
  ((await kit.store.publicLog(streamId))?.events ?? []).map(({ type }) => type);
const ERASE = "BEGIN; SET LOCAL cowbell.erasing = 'on'; DELETE FROM events; COMMIT";

it('reads back what it appended, whole or after a version, and commits the read model with it', async () => {
  const outcomes = [await kit.send(id, open()), await kit.send(id, add(3)), await kit.send(id, add(4))];
  const events = outcomes.map(({ stream }) => stream.event);

  expect((await kit.store.publicLog(id)).events).toEqual(events);
  expect([
    ...(await kit.store.eventsAfter(
      new Map([
        [id, 2],
        [randomUUID(), 0],
      ]),
    )),
  ]).toEqual([[id, { events: events.slice(2), sealed: [{}] }]]);
  expect(await kit.sql('SELECT * FROM totals')).toEqual([{ game_id: id, total: 7 }]);
});

it('stores neither the event nor the row if either is refused', async () => {
  await kit.send(id, open());
  await expect(kit.send(id, add(1000))).rejects.toThrow('SQLSTATE 23514');
  expect(await typesOf(id)).toEqual(['CounterOpened']);
  expect((await kit.send(id, add(1))).stream).toMatchObject({ version: 2, state: { total: 1 } });
});

it('gives sealed data only with the whole log, but for its metadata', async () => {
  await kit.app.get(CommandRunner).run(id, {}, (unit) => {
    unit.seal({ password: 'hush', metadata: { by: 'Ada' } });
    return unit.execute(counterDecider, open());
  });
  expect((await kit.store.publicLog(id)).sealed).toEqual([{ metadata: { by: 'Ada' } }]);
  expect((await kit.store.logWithSealed(id)).sealed).toEqual([{ password: 'hush', metadata: { by: 'Ada' } }]);
});

it('knows that a stream has been erased, and does not decide on its copy of it', async () => {
  const { stream } = await kit.send(id, open());
  expect([...(await kit.store.erased([stream]))]).toEqual([]);
  await kit.sql(ERASE);
  expect([...(await kit.store.erased([stream]))]).toEqual([id]);
  await expect(kit.send(id, add(1))).rejects.toThrow('It is not open.');
});

it('follows a stream from its stored events into its new ones, until it is erased', async () => {
  await kit.send(id, open());
  let version = 0;
  const totals = await kit.app.get(StreamSubscriptions).follow(id, {
    notFound: () => new Error('Gone.'),
    check: () => null,
    next: (history) => (version < history.length ? { value: history[version++].state.total } : 'wait'),
  });
  expect((await totals.next()).value).toBe(0);
  const [next] = await Promise.all([totals.next(), kit.send(id, add(6))]);
  expect(next.value).toBe(6);
  await kit.sql(ERASE);
  await expect(totals.next()).rejects.toThrow('Gone.');
});

it('applies a deadline with nobody asking', async () => {
  await kit.send(id, open(1));
  await until(async () => (await typesOf(id)).includes('Expired'));
  expect(await kit.sql('SELECT due_at FROM deadlines')).toEqual([{ due_at: null }]);
});

describe('names a mistake in a feature:', () => {
  it('a decider that no module hands in', async () => {
    const sent = kit.app.get(CommandRunner).execute({ ...counterDecider }, id, open());
    await expect(sent).rejects.toThrow('No module registers the decider that opens with CounterOpened.');
  });

  it('an id that was not read with readStreamId', async () => {
    await expect(kit.send(`${id.slice(0, -1)}F`, open())).rejects.toThrow('a UUID in lower case');
  });

  it('two deciders that open with the same event', () => {
    expect(() => kit.app.get(StreamTypes).register({ decider: { ...counterDecider } })).toThrow(
      'Two types of stream open with CounterOpened.',
    );
  });

  it('a read model with no game_id', () => {
    @Entity('names')
    class NameRow {
      @PrimaryColumn('text')
      name!: string;
    }
    const discovery = { getProviders: () => [{}], getMetadataByDecorator: () => NameRow };
    expect(() => new ReadModels(discovery as never).onModuleInit()).toThrow(
      /read model names needs a uuid column named game_id/,
    );
  });
});
