// The built server, run inside a test's own process. Tests reach this through `environment.js`.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { AdminService } from '../../dist/src/admin/admin.service.js';
import { listen } from '../../dist/src/api/http/http-server.js';
import { JsonLogger } from '../../dist/src/api/monitoring/logger.js';
import { Operator } from '../../dist/src/api/operator.js';
import { loadGames } from '../../dist/src/cli/game-files.js';
import { serverOptions } from '../../dist/src/cli/options.js';
import { openPglite } from '../../dist/src/database/embedded/pglite.js';
import { migrate } from '../../dist/src/database/migrate.js';
import { openDatabase } from '../../dist/src/database/open-database.js';
import { createApp } from '../../dist/src/main.js';

export { openDatabase };

// No test in this process outlives a power cut, and the syncs would add a fifth to their time.
fs.fsyncSync = () => undefined;
syncBuiltinESMExports();

let shared, closing;

/** The one embedded database of this process, with its tables made anew. */
export async function sharedDatabase() {
  await closing;
  shared ??= await openDatabase({ dataDir: `${process.env.COWBELL_TEST_SCRATCH}/shared-${process.pid}` });
  const client = await shared.database.pool.connect();
  await client.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  await client.query('DISCARD ALL');
  client.release(true);
  await migrate(shared.database.source);
  return shared;
}

export function closeSharedDatabase() {
  if (shared) [shared, closing] = [undefined, shared.close()];
  return closing;
}
// When Jest uses no workers, this process also removes the database's folder.
globalThis.cleanUps?.push(closeSharedDatabase);

/** Serves an open database, with settings as `cowbell serve` would read them from its environment, and any `games` as they are. */
export async function serve(opened, env) {
  const given = { PORT: '0', COWBELL_LOG_LEVEL: 'warn', ...env };
  const games = env.games ?? (await loadGames({ game: env.COWBELL_GAMES?.split(',') }));
  const settings = { games, allowChangedRules: env.allowChangedRules };
  for (const option of serverOptions()) {
    const typed = given[option.envVar];
    settings[option.attributeName()] = typed ? option.parseArg(typed) : option.defaultValue;
  }
  let output = '';
  const write = (text) => void (output += text);
  process.on('warning', write);

  await migrate(opened.database.source);
  const logger = new JsonLogger(settings.logLevel, { write });
  const app = await createApp(opened.database, settings, logger);
  const { url, stop } = await listen(app);
  opened.announce({ url, key: app.get(Operator).folderKey });
  return {
    url,
    admin: app.get(AdminService),
    output: () => output,
    stop: () => stop().then(() => process.off('warning', write)),
  };
}

/** Opens a data folder's database as it is, with no lock and no migration. */
export async function withPglite(folder, work) {
  const pglite = await openPglite(folder);
  return work((sql) => pglite.exec(sql)).finally(() => pglite.close());
}
