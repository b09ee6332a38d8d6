import type { AdminApi } from '../admin/admin.service.js';
import type { DatabaseSettings } from '../database/open-database.js';
import type { SubscriberStatus } from '../event-sourcing/subscribers/subscribers.js';
import { counted } from '../games/domain/words.js';
import { withAdminApi } from './admin-api.js';
import { asciiJson, print } from './output.js';

export interface SubscribersOptions extends DatabaseSettings {
  readonly retry?: boolean;
  readonly json?: boolean;
}

/** Shows how far each subscriber has come, and the streams that it has parked. */
export async function subscribers(options: SubscribersOptions): Promise<void> {
  await withAdminApi(
    options,
    async (admin) => {
      const cleared = options.retry ? await retryAll(admin) : 0;
      const statuses = await admin.subscribers();
      const left = statuses.flatMap(({ deadLetters }) => deadLetters).length;
      if (left > 0) process.exitCode = 1;
      if (options.json) return void process.stdout.write(asciiJson(statuses));

      print(...linesOf(statuses));
      if (options.retry) print('', `Cleared ${counted(cleared, 'dead letter')}, and left ${left}.`);
      else if (left > 0)
        print('', 'Mend the cause and run `cowbell subscribers --retry`, or erase the stream.');
    },
    'upgrade',
  );
}

async function retryAll(admin: AdminApi): Promise<number> {
  const letters = (await admin.subscribers()).flatMap(({ name, deadLetters }) =>
    deadLetters.map(({ streamId }) => [name, streamId] as const),
  );
  let cleared = 0;
  for (const letter of letters) if (await admin.retry(...letter)) cleared++;
  return cleared;
}

function linesOf(statuses: readonly SubscriberStatus[]): string[] {
  const width = Math.max(...statuses.map(({ name }) => name.length));
  const row = (name: string, ...cells: (string | number)[]): string =>
    [name.padEnd(width), ...cells.map((cell) => `${cell}`.padStart(12))].join('  ');
  return [
    row('subscriber', 'checkpoint', 'lag', 'dead letters'),
    ...statuses.map(({ name, checkpoint, lag, deadLetters }) =>
      row(name, checkpoint, lag, deadLetters.length),
    ),
    ...statuses.flatMap(({ name, deadLetters }) =>
      deadLetters.flatMap(({ streamId, positions, reason }) => [
        '',
        `${name} has parked ${streamId} at position ${positions[0] ?? 0}, with ${counted(positions.length, 'event')} waiting.`,
        `  ${reason}`,
      ]),
    ),
  ];
}
