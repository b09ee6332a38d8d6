// Fails if the migrations do not produce exactly the tables that the entities describe.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataSource, getMetadataArgsStorage } from 'typeorm';
import '../dist/src/app.module.js';
import { openDatabase } from '../dist/src/database/open-database.js';

const dataDir = mkdtempSync(join(tmpdir(), 'cowbell-'));
const opened = await openDatabase({ dataDir });
// Loading the application has declared every entity.
const entities = getMetadataArgsStorage().tables.map(({ target }) => target);
const source = await new DataSource({ ...opened.database.source.options, entities }).initialize();
const { upQueries } = await source.driver.createSchemaBuilder().log();
await source.destroy();
await opened.close();
rmSync(dataDir, { recursive: true });

if (upQueries.length > 0) {
  console.error('The entities have changed. Add a migration that does this:');
  for (const { query } of upQueries) console.error(`  ${query};`);
  process.exitCode = 1;
}
