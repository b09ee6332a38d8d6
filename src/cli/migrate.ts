import { openDatabase, type DatabaseSettings } from '../database/open-database.js';

export async function migrate(settings: DatabaseSettings): Promise<void> {
  const opened = await openDatabase(settings);
  await opened.close();
  for (const name of opened.migrated) console.log(`Ran ${name}.`);
  console.log(`Up to date: ${opened.place}.`);
}
