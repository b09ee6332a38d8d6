import { tidied } from '../receipts/stored-keys.js';
import type { BackupSource } from './admin.service.js';
import { writeBackup, type BackupPart } from './backup-format.js';
import { LOWEST_ID, type LogPage } from './pages.js';

export interface BackupContents {
  /** Also the private half of the key that signs. */
  readonly withSigningKey?: boolean | undefined;
  /** Is told of each page of logs as it is read. */
  readonly onPage?: (page: LogPage) => void;
}

/** A backup's lines. */
export async function* backupOf(source: BackupSource, contents: BackupContents = {}): AsyncGenerator<string> {
  const first = await source.logsFrom(LOWEST_ID);
  yield* writeBackup(first.cut ? 2 : 1, partsFrom(source, first, contents));
}

async function* partsFrom(
  source: BackupSource,
  first: LogPage,
  { withSigningKey, onPage }: BackupContents,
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
  if (keys.length > 0)
    yield { keys: withSigningKey ? tidied(keys) : keys.map((key) => ({ ...key, privateKey: null })) };
}
