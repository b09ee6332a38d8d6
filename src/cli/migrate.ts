import { openDatabase, type DatabaseSettings } from '../database/open-database.js';
import { backfill } from '../event-sourcing/feed/backfill.js';
import { Progress } from './progress.js';

/** Also does the part of an upgrade that a server leaves to the background. It can be stopped there, and run again. */
export async function migrate(settings: DatabaseSettings): Promise<void> {
  const opened = await openDatabase(settings);
  for (const name of opened.migrated) console.log(`Ran ${name}.`);
  const progress = new Progress('Giving events their positions');
  try {
    await backfill(opened.database, (share) => progress.show(share, ''));
  } finally {
    progress.clear();
    await opened.close();
  }
  console.log(`Up to date: ${opened.place}.`);
}
