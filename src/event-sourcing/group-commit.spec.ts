import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { withCounters } from './counter-module.fixture.js';
import { add, open } from './domain/counter.fixture.js';

const kit = withCounters();

async function openMany(count) {
  const ids = Array.from({ length: count }, () => randomUUID());
  await Promise.all(ids.map((id) => kit.send(id, open())));
  return ids;
}

/** Each command's total, or the message of its error. */
const totalsOf = (sent) =>
  Promise.all(
    sent.map((each) =>
      each.then(
        ({ stateAfter }) => stateAfter.total,
        (error: unknown) => (error as Error).message,
      ),
    ),
  );

/** How many events each transaction wrote, the largest first. */
const groupSizes = async () =>
  (await kit.sql('SELECT count(*)::integer FROM events GROUP BY xmin::text ORDER BY 1 DESC')).map(
    ({ count }) => count,
  );

it.each([
  [32, [32]],
  [150, [75, 75]],
  [400, [128, 128, 128, 16]],
])('commits %i commands that are waiting in groups of %j', async (count, sizes) => {
  await openMany(count);
  expect(await groupSizes()).toEqual(sizes);
});

it('decides one stream’s commands in order, each on what the earlier ones left', async () => {
  const id = randomUUID();
  const sent = [open(), add(5), add(-6), add(-5), open()].map((command) => kit.send(id, command));
  expect(await totalsOf(sent)).toEqual([0, 5, 'It cannot go below zero.', 0, 'It is open already.']);
  expect(await groupSizes()).toEqual([3]);
});

it('keeps a stream’s order across groups', async () => {
  const [id] = await openMany(1);
  const counts = Array.from({ length: 300 }, (_, index) => index + 1);
  expect(await totalsOf(counts.map(() => kit.send(id, add(1))))).toEqual(counts);
  expect(await groupSizes()).toEqual([128, 128, 44, 1]);
});

it('fails only the command whose write the database refuses', async () => {
  const ids = await openMany(3);
  const sent = [1, 1000, 3].map((amount, index) => kit.send(ids[index], add(amount)));
  expect(await totalsOf(sent)).toEqual([1, expect.stringContaining('SQLSTATE 23514'), 3]);
  expect(await kit.sql('SELECT total FROM totals ORDER BY 1')).toEqual([0, 1, 3].map((total) => ({ total })));
});

it('fails only the command whose log does not fold', async () => {
  const [corrupt, sound] = [randomUUID(), randomUUID()];
  await kit.sql(`INSERT INTO events VALUES ('${corrupt}', 1, 'Nonsense', now(), '{}', NULL, 'x')`);
  expect(await totalsOf([kit.send(corrupt, add(1)), kit.send(sound, open())])).toEqual([
    expect.stringContaining(`${corrupt} does not fold`),
    0,
  ]);
});

it('never dates an event before the one that it follows, though the clock was set back', async () => {
  const [id, future] = [randomUUID(), '2999-01-01T00:00:00.000Z'];
  await kit.sql(
    `INSERT INTO events VALUES ('${id}', 1, 'CounterOpened', '${future}', '{"lifeMs":null}', NULL, 'x')`,
  );
  expect((await kit.send(id, add(1))).stream.event.occurredAt).toBe(future);
});

it('answers every waiting command before it shuts down', async () => {
  const answered: unknown[] = [];
  void openMany(200).then((ids) => answered.push(...ids));
  await kit.store.onApplicationShutdown();
  expect(answered).toHaveLength(200);
});
