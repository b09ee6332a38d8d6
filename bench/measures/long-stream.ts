import { randomUUID } from 'node:crypto';
import { NestFactory } from '@nestjs/core';
import { AppModule } from '../../src/app.module.js';
import { openDatabase } from '../../src/database/open-database.js';
import { CommandRunner } from '../../src/event-sourcing/command-runner.js';
import type { Decider } from '../../src/event-sourcing/domain/decider.js';
import { fingerprint } from '../../src/event-sourcing/domain/idempotency.js';
import { StreamTypes } from '../../src/event-sourcing/stream-types.js';
import { compare, type Figure } from '../figure.js';
import { alternate, median, timed } from '../rounds.js';
import type { Site } from '../site.js';

const ROUNDS = 21;
const COMMANDS = 20;

const counter: Decider<number> = {
  kind: 'COUNTER',
  opensWith: 'Counted',
  decide: () => [{ type: 'Counted', data: {} }],
  evolve: (count = 0) => count + 1,
};

/** Each command has a `commandId`, and so is first looked for in the log. */
export async function longStream(site: Site): Promise<Figure[]> {
  const opened = await openDatabase({ dataDir: '', databaseUrl: (await site.database()).url });
  const app = await NestFactory.createApplicationContext(
    AppModule.forRoot(opened.database, { idleSeconds: 1 }),
    { logger: false },
  );
  app.get(StreamTypes).register({ decider: counter });
  const runner = app.get(CommandRunner);
  const send = (id: string): Promise<unknown> => {
    const retry = fingerprint(1, randomUUID(), {});
    return runner.run(
      id,
      {},
      (unit) => (unit.stream && unit.findRetry(unit.stream, retry)) ?? unit.execute(counter, {}, retry),
    );
  };
  const grown = async (events: number): Promise<string> => {
    const id = randomUUID();
    for (let left = events; left > 0; left -= 100)
      await Promise.all(Array.from({ length: Math.min(left, 100) }, () => send(id)));
    return id;
  };
  const timeOf = async (stream: () => Promise<string> | string): Promise<number> => {
    const times: number[] = [];
    while (times.length < COMMANDS) {
      const id = await stream();
      times.push(await timed(() => send(id)));
    }
    return median(times);
  };

  const id = await grown(10_000);
  const { long, short } = await alternate(ROUNDS, {
    long: () => timeOf(() => id),
    short: () => timeOf(() => grown(10)),
  });
  await app.close().then(() => opened.close());
  return [compare('A command at 10,000 events, against one at 10', [long, short], 'ms')];
}
