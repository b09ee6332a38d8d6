import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { project, withDatabase } from '../../../test/kit/database.js';
import { counterDecider, open } from '../domain/counter.fixture.js';
import { NO_LOG } from '../domain/log.js';
import { UnitOfWork } from '../domain/unit-of-work.js';
import { dueStreams } from './deadline-scheduler.js';
import { DeadlineRow, DeadlinesProjection } from './deadlines.projection.js';

let database;
withDatabase((opened) => (database = opened));

/** A counter that was opened in 1970. */
function counter(lifeMs) {
  const id = randomUUID();
  const unit = new UnitOfWork(id, NO_LOG, 0, () => undefined);
  unit.execute(counterDecider, open(lifeMs));
  return { id, history: unit.entries.map(({ stream }) => stream) };
}

it('gives the streams that are due, the longest overdue first, but for those that are claimed', async () => {
  const [later, earlier] = [counter(2000), counter(1000)];
  const deadlines = await project(
    database,
    new DeadlinesProjection(),
    DeadlineRow,
    later,
    earlier,
    counter(null),
    counter(1e14),
  );
  expect(await dueStreams(deadlines, [])).toEqual([earlier.id, later.id]);
  expect(await dueStreams(deadlines, [earlier.id])).toEqual([later.id]);
});
