import type { AdminApi } from '../admin/admin.service.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { forEachBatch, withAdminApi } from './admin-api.js';
import { rebuildProjection } from './async-projections.js';
import { print } from './output.js';
import { noGame } from './stored-games.js';
import { StreamCount } from './stream-count.js';
import { listed } from './verdict.js';

export interface RebuildOptions extends DatabaseSettings {
  readonly force?: boolean;
}

/** Rebuilds the read models of one game, one async projection, or all. It can be stopped at any point. */
export async function rebuild(which: string | undefined, options: RebuildOptions): Promise<void> {
  await withAdminApi(options, async (admin) => {
    const force = options.force ?? false;
    const isDone = await (which === undefined
      ? rebuildAll(admin, force)
      : readStreamId(which)
        ? rebuildStreams(admin, which, force)
        : rebuildNamed(admin, which));
    if (!isDone) process.exitCode = 1;
  });
}

async function rebuildAll(admin: AdminApi, force: boolean): Promise<boolean> {
  const isSound = await rebuildStreams(admin, null, force);
  let isDone = isSound;
  for (const name of await admin.asyncProjections()) {
    if (isSound) isDone = (await rebuildProjection(admin, name)) && isDone;
    else
      print(
        `${name}: left alone, as it may rest on those logs. To rebuild it anyway: cowbell rebuild ${name}`,
      );
  }
  return isDone;
}

async function rebuildNamed(admin: AdminApi, name: string): Promise<boolean> {
  const names = await admin.asyncProjections();
  if (names.includes(name)) return rebuildProjection(admin, name);
  throw new Error(
    `Give a game's id, which has 36 characters, or one of these projections: ${names.join(', ')}.`,
  );
}

/** The inline projections of one stream, or of all. False if any log is in doubt. */
async function rebuildStreams(admin: AdminApi, gameId: string | null, force: boolean): Promise<boolean> {
  const [count, streams] = [{ right: 0, repaired: 0, skipped: 0 }, new StreamCount()];
  const visit = async (streamIds: readonly string[]): Promise<string[]> => {
    const games = await admin.rebuild(streamIds, force);
    for (const { openedWith, repaired, findings } of games) {
      streams.add(openedWith);
      count[findings[0] ? 'skipped' : repaired ? 'repaired' : 'right']++;
    }
    return games.flatMap(({ streamId: id, findings }) =>
      findings[0] ? [`${id}: left alone, as its log is in doubt.`, ...listed(findings)] : [],
    );
  };
  if (gameId) print(...(await visit([gameId])));
  else await forEachBatch(admin, 'Rebuilding', visit);

  const { right, repaired, skipped } = count;
  if (gameId && streams.total === 0) throw noGame(gameId);
  const rest = skipped > 0 ? `, ${skipped} left alone` : '';
  print(`Went through ${streams.inWords}: ${repaired} repaired, ${right} already right${rest}.`);
  if (skipped > 0)
    print(
      'Restore those logs from a backup. Where events were only lost, --force rebuilds from what is left.',
    );
  return skipped === 0;
}
