import type { BackupSource } from './admin.service.js';
import { writeBackup, type BackupPart } from './backup-format.js';
import { LOWEST_ID, type LogPage } from './pages.js';

/** A backup's lines. `onPage` is told of each page of logs as it is read. */
export async function* backupOf(
  source: BackupSource,
  onPage?: (page: LogPage) => void,
): AsyncGenerator<string> {
  const first = await source.logsFrom(LOWEST_ID);
  yield* writeBackup(first.cut ? 2 : 1, partsFrom(source, first, onPage));
}

async function* partsFrom(
  source: BackupSource,
  first: LogPage,
  onPage?: (page: LogPage) => void,
): AsyncGenerator<BackupPart> {
  const { cut } = first;
  for (let page = first; ; page = await source.logsFrom(page.next, cut)) {
    yield* page.logs;
    onPage?.(page);
    if (page.next === null) break;
  }
  for (let after: number | null = 0; cut && after !== null;) {
    const { rows, next } = await source.feedAfter(after, cut);
    if (rows.length > 0) yield { feed: rows };
    after = next;
  }
  // Last, so that it has every key that has signed for those events.
  const keys = cut ? await source.signingKeys() : [];
  if (keys.length > 0) yield { keys };
}
