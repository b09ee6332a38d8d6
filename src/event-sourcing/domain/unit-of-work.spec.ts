import { expect, it } from '@jest/globals';
import { accepted } from '../../refusal.js';
import { add, counterDecider, open } from './counter.fixture.js';
import { fingerprint } from './idempotency.js';
import { extend, NO_LOG } from './log.js';
import { UnitOfWork } from './unit-of-work.js';

const unitOn = (log, now = 0) => new UnitOfWork('id', log, now, () => undefined);

/** The log after each command has had a unit of its own, at time 0. */
const given = (...commands) =>
  commands.reduce((log, [command, mark]) => {
    const unit = unitOn(log);
    accepted(unit.execute(counterDecider, command, mark));
    return extend(log, unit.entries);
  }, NO_LOG);

it('creates a stream through decide, and chains each event onto the one before', () => {
  const [first, second] = [given([open()]).stream, given([open()], [add(2)]).stream];
  expect(first.event).toMatchObject({ gameId: 'id', version: 1, type: 'CounterOpened', previousHash: null });
  expect(second).toMatchObject({
    event: { version: 2, previousHash: first.headHash },
    before: { total: 0 },
    state: { total: 2 },
  });
});

it('collects nothing for a refusal', () => {
  const unit = unitOn(given([open()]));
  expect(unit.execute(counterDecider, add(-1))).toMatchObject({ message: 'It cannot go below zero.' });
  expect(unit.entries).toEqual([]);
});

it('refuses a command of another type of stream', () => {
  const other = { ...counterDecider };
  expect(unitOn(given([open()])).execute(other, add(1))).toMatchObject({
    message: 'That id belongs to something else.',
  });
});

it('applies a deadline from its very time on, and dates its event then', () => {
  const log = given([open(500)]);
  const timesAt = (now) => {
    const unit = unitOn(log, now);
    unit.applyDeadlines();
    return unit.entries.map(({ stream }) => stream.updatedAt);
  };
  expect([499, 500, 9000].map(timesAt)).toEqual([[], [500], [500]]);
});

it('fails on a deadline that emits nothing, which would otherwise loop', () => {
  const log = given([open(1)]);
  const stream = { ...log.stream, decider: { ...counterDecider, decide: () => [] } };
  expect(() => unitOn({ ...log, stream }, 1).applyDeadlines()).toThrow('due for ever');
});

it('seals with the command’s event, and not with a deadline’s before it', () => {
  const unit = unitOn(given([open(1)]), 5);
  const mark = fingerprint('host', 'one', add(1));
  unit.applyDeadlines();
  unit.execute(counterDecider, add(1), mark);
  expect(unit.entries.map(({ sealed }) => sealed)).toEqual([{}, { command: { ...mark, events: 1 } }]);
});

it('stores metadata once, outside the hash, and gives a stream the latest value of each key', () => {
  const unit = unitOn(NO_LOG);
  unit.seal({ metadata: { owner: 'Ada', colour: 'red' } });
  for (const command of [open(), add(1)]) unit.execute(counterDecider, command);
  expect(unit.entries.map(({ sealed }) => Object.keys(sealed))).toEqual([['metadata'], []]);
  expect(unit.stream?.headHash).toBe(given([open()], [add(1)]).stream.headHash);

  const next = unitOn(extend(NO_LOG, unit.entries));
  next.seal({ metadata: { colour: 'blue' } });
  next.execute(counterDecider, add(1));
  expect(
    [...unit.entries, ...next.entries].map(({ stream }) => Object.values(stream.metadata).join()),
  ).toEqual(['Ada,red', 'Ada,red', 'Ada,blue']);
});

it('gives a retry its first events and state, and refuses its id with other input', () => {
  const mark = fingerprint('host', 'one', add(2));
  const log = given([open()], [add(2), mark], [add(5)]);
  const retry = (...sent: Parameters<typeof fingerprint>) =>
    unitOn(log).findRetry(log.stream, fingerprint(...sent));
  expect(retry('host', 'one', add(2))).toMatchObject({
    events: [{ data: { amount: 2 } }],
    stateAfter: { total: 2 },
    stream: { state: { total: 7 } },
  });
  expect(retry('host', 'one', add(3))).toMatchObject({ code: 'COMMAND_ID_REUSED' });
  expect([retry('host', 'two', add(2)), retry(1, 'one', add(2))]).toEqual([null, null]);
});

it('finds a retry however many events have followed it', () => {
  const [first, second] = ['k1', 'k2'].map((id) => fingerprint('host', id, add(10)));
  const log = given([open()], [add(10), first], ...Array(5000).fill([add(0)]), [add(10), second]);
  expect([first, second].map((mark) => unitOn(log).findRetry(log.stream, mark))).toMatchObject([
    { stateAfter: { total: 10 }, stream: { state: { total: 20 } } },
    { stateAfter: { total: 20 } },
  ]);
});

it('knows an idempotency key again for a day, with the same input, unless the stream has been erased', () => {
  const mark = (command) => fingerprint('host', 'key', command);
  const log = given([open(), mark(open())], [add(2)]);
  const retry = (from, command, now?) => unitOn(from, now).findKeyedRetry(counterDecider, mark(command));
  const refused = (why) => ({ code: 'COMMAND_ID_REUSED', message: expect.stringContaining(why) });

  expect(retry(NO_LOG, open())).toBeNull();
  expect(retry(log, open(), 86_400_000)).toMatchObject({ stream: { version: 2 }, stateAfter: { total: 0 } });
  expect(retry(log, open(), 86_400_001)).toMatchObject(refused('more than a day ago'));
  expect(retry(log, open(5))).toMatchObject(refused('other input'));
  expect(retry({ ...NO_LOG, isErased: true }, open())).toMatchObject(refused('erased'));
});
