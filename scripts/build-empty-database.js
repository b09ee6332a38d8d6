// Puts an empty embedded database in dist. Creating one takes seconds and most of a gigabyte, which a first start is spared.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { create } from 'tar';

const folder = mkdtempSync(join(tmpdir(), 'cowbell-'));
try {
  const pglite = await PGlite.create(folder);
  // Nothing is ever copied from the templates.
  await pglite.exec('UPDATE pg_database SET datistemplate = false');
  for (const name of ['template0', 'template1']) await pglite.exec(`DROP DATABASE ${name}`);
  await pglite.close();
  await create(
    { cwd: folder, file: 'dist/src/database/embedded/empty-database.tar.gz', gzip: true, portable: true },
    ['.'],
  );
} finally {
  rmSync(folder, { recursive: true });
}
