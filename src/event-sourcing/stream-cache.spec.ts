import { randomUUID } from 'node:crypto';
import { expect, it, jest } from '@jest/globals';
import { Database } from '../database/database.js';
import { withCounters } from './counter-module.fixture.js';
import { add, counterDecider, open } from './domain/counter.fixture.js';
import { Eraser } from './eraser.js';
import { EventStore } from './event-store.js';
import { ReadModels } from './projection.js';
import { StreamCache } from './stream-cache.js';
import { StreamTypes } from './stream-types.js';

const kit = withCounters();
const id = randomUUID();

/** The cache of another node, which counts the events that it folds. */
function otherNode() {
  const types = new StreamTypes();
  const node = {
    folded: 0,
    async read() {
      const log = (await cache.read(kit.app.get(Database), [id]))(id);
      cache.keep(id, log);
      return { events: log.events.length, ...(log.stream?.state as object) };
    },
  };
  const evolve = (state, event, at) => (node.folded++, counterDecider.evolve(state, event, at));
  types.register({ decider: { ...counterDecider, evolve } });
  const cache = new StreamCache(types);
  return node;
}

async function send(...commands) {
  for (const command of commands) await kit.send(id, command);
}

it('folds each event once', async () => {
  const node = otherNode();
  await send(open(), add(1));
  await node.read();
  await send(add(2), add(3));
  await node.read();
  expect(await node.read()).toMatchObject({ events: 4, total: 6 });
  expect(node.folded).toBe(4);
});

it('folds a stream that it has no copy of once for all who ask at once', async () => {
  await send(open(), add(1));
  const evolve = jest.spyOn(counterDecider, 'evolve');
  const store = new EventStore(
    kit.app.get(Database),
    kit.app.get(StreamTypes),
    kit.app.get(ReadModels),
    {} as never,
  );
  const streams = await Promise.all([1, 2, 3].map(() => store.latest(id)));
  expect([streams.map((stream) => stream?.version), evolve.mock.calls.length]).toEqual([[2, 2, 2], 2]);
  evolve.mockRestore();
});

it('drops a copy whose last event is no longer stored, though the log is longer', async () => {
  const node = otherNode();
  await send(open(), add(1));
  await node.read();
  await kit.app.get(Eraser).erase([id]);
  await send(open(), add(5), add(5));
  expect(await node.read()).toMatchObject({ events: 3, total: 10 });
  await kit.app.get(Eraser).erase([id, randomUUID()]);
  expect(await node.read()).toEqual({ events: 0 });
});

it('does not read a stream of a type that is not wanted', async () => {
  await send(open(), add(1));
  const found = (unless) =>
    Promise.all([kit.store.publicLog(id, unless), kit.store.logWithSealed(id, unless)]);
  expect((await found([])).map(({ events }) => events.length)).toEqual([2, 2]);
  expect(await found(['CounterOpened'])).toEqual([undefined, undefined]);
});
