import { lstatSync } from 'node:fs';
import type { AdminApi } from '../admin/admin.service.js';
import { readBackup, writeBackup } from '../admin/backup-format.js';
import { BATCH } from '../admin/pages.js';
import { describeDatabase } from '../database/describe-database.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { idOf, type Log } from '../event-sourcing/domain/log.js';
import { shareBefore } from '../event-sourcing/domain/stream-id.js';
import { MOST_AT_ONCE } from '../event-sourcing/eraser.js';
import { counted } from '../games/domain/words.js';
import { withAdminApi } from './admin-api.js';
import { linesOf } from './backup-file.js';
import { finishedGames, inGroupsOf } from './finished-games.js';
import { print } from './output.js';
import { Progress } from './progress.js';
import { save } from './save.js';

export interface PruneOptions extends DatabaseSettings {
  readonly before: string;
  readonly yes?: boolean;
  readonly archive?: string;
}

/** Erases old games, a batch at a time. It can be stopped at any point. */
export async function prune(options: PruneOptions): Promise<void> {
  const { before, yes, archive } = options;
  if (archive === '-') throw new Error('--archive needs a file, which is read back as the games are erased.');
  if (archive !== undefined && lstatSync(archive, { throwIfNoEntry: false }))
    throw new Error(`${archive} exists, and may hold games that are erased. Give --archive a new name.`);

  const work = async (admin: AdminApi): Promise<void> => {
    const old = (): AsyncGenerator<string> => finishedGames(admin, { before, exceptArranged: true });
    let count = 0;
    for await (const gameIds of inGroupsOf(MOST_AT_ONCE, old())) count += gameIds.length;
    const which = `finished before ${before} in ${describeDatabase(options)}, apart from dailies and tournaments`;
    if (count === 0) {
      print(`No game ${which}. Nothing was changed.`);
      return;
    }
    print(
      `${counted(count, 'game')} ${which}.`,
      'Pruned games leave the leaderboard and the statistics, and their links stop working.',
    );
    if (!yes) {
      print(
        `Nothing was changed. To erase them, add --yes${archive ? '' : ', and --archive FILE to keep a copy'}.`,
      );
      return;
    }

    if (archive !== undefined) {
      await save(writeBackup(1, logsOf(admin, old())), archive, false);
      print(`Archived them in ${archive}. To bring them back: cowbell restore --include-erased ${archive}`);
    }
    // The ids come from the file, so a game that has ended since it was written is not erased.
    const erased = await eraseAll(admin, archive === undefined ? old() : archivedIn(archive));
    print(`Erased ${counted(erased, 'game')}.`);
  };
  await withAdminApi(options, work, 'upgrade');
}

async function* logsOf(admin: AdminApi, gameIds: AsyncIterable<string>): AsyncGenerator<Log> {
  for await (const batch of withProgress('Archiving', inGroupsOf(BATCH, gameIds)))
    yield* await admin.logs(batch);
}

async function* archivedIn(file: string): AsyncGenerator<string> {
  for await (const part of readBackup(linesOf(file))) if ('events' in part) yield idOf(part);
}

async function eraseAll(admin: AdminApi, gameIds: AsyncIterable<string>): Promise<number> {
  let count = 0;
  for await (const batch of withProgress('Erasing', inGroupsOf(MOST_AT_ONCE, gameIds)))
    if (await admin.prune(batch)) count += batch.length;
  return count;
}

async function* withProgress(doing: string, batches: AsyncIterable<string[]>): AsyncGenerator<string[]> {
  const progress = new Progress(doing);
  let done = 0;
  try {
    for await (const batch of batches) {
      yield batch;
      progress.show(shareBefore(batch.at(-1) ?? null), counted((done += batch.length), 'game'));
    }
  } finally {
    progress.clear();
  }
}
