import { randomUUID } from 'node:crypto';
import { beforeEach, expect, it } from '@jest/globals';
import { CommandHandler } from '@nestjs/cqrs';
import { until } from '../../../test/kit/until.js';
import { Database } from '../../database/database.js';
import { CommandRunner } from '../command-runner.js';
import { withCounters } from '../counter-module.fixture.js';
import { add, counterDecider, open } from '../domain/counter.fixture.js';
import { Eraser } from '../eraser.js';
import { Sequencer } from '../feed/sequencer.js';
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
  await kit.app.get(CommandRunner).run(id, (unit) => {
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

it('stops a projection at an event that throws, holds up no other, and goes on once it is mended', async () => {
  poison = 3;
  await counter('Ada', 1, 2, 3, 4);
  await expect(runnerOf(Amounts).catchUp()).rejects.toThrow(
    'It has stopped at position 4: That amount is poison.',
  );
  await runnerOf(Announcer).catchUp();
  expect([await amounts(), sent.length]).toEqual([[1, 2], 4]);
  expect(runnerOf(Amounts)).toMatchObject({ position: 3, failure: { position: 4 } });
  // A query is answered with what there is.
  await kit.app.get(Subscribers).waitFor(Amounts);

  poison = null;
  await until(() => runnerOf(Amounts).lagMs === 0);
  expect([await amounts(), runnerOf(Amounts).failure]).toEqual([[1, 2, 3, 4], null]);
});

it('keeps a process manager’s checkpoint before a command that fails, and then sends the rest', async () => {
  refuses = 'Ada 2';
  await counter('Ada', 1, 2, 3);
  await expect(runnerOf(Announcer).catchUp()).rejects.toThrow('position 3: Not that one.');
  expect(new Set(sent)).toEqual(new Set(['Ada 1']));
  refuses = null;
  await until(() => sent.includes('Ada 3'));
  expect(sent.slice(-2)).toEqual(['Ada 2', 'Ada 3']);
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
