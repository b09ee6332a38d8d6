// Fails if the migrations do not produce exactly the tables that the entities describe.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { READ_MODELS } from '../dist/src/projections/index.js';
import { openDatabase } from '../dist/src/database/open-database.js';

const dataDir = mkdtempSync(join(tmpdir(), 'cowbell-'));
const opened = await openDatabase({ dataDir }, [...READ_MODELS.keys()]);
const { upQueries } = await opened.database.source.driver.createSchemaBuilder().log();
await opened.close();
rmSync(dataDir, { recursive: true });

if (upQueries.length > 0) {
  console.error('The entities have changed. Add a migration that does this:');
  for (const { query } of upQueries) console.error(`  ${query};`);
  process.exitCode = 1;
}
