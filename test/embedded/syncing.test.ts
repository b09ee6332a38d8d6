import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, it } from '@jest/globals';
import { saved } from '../kit/files.js';
import { BUILT } from '../kit/process.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();
const [node, main] = BUILT;
const REPORTING = [node, `--import=${resolve('test/kit/report-syncs.js')}`, main];

it('syncs a new database before it serves, and the WAL with each move before it answers', async () => {
  const site = await newSite();
  rmSync(site.folder, { recursive: true });
  const SYNC_REPORT = saved('');
  const server = await site.spawn({ SYNC_REPORT }, REPORTING);
  const syncs = () => readFileSync(SYNC_REPORT, 'utf8').split('\n');
  const syncOf = (path, whileCreating = false) => `${statSync(path).ino} ${whileCreating}`;

  const files = `${site.folder}/pglite`;
  const unpacked = ['', '/PG_VERSION', '/global/pg_control', '/base', '/pg_wal'].map((path) =>
    syncOf(files + path, true),
  );
  const folders = [syncOf(dirname(site.folder)), syncOf(site.folder, true), syncOf(site.folder)];
  expect(syncs()).toEqual(expect.arrayContaining([...unpacked, ...folders]));

  const { host } = await server.playing();
  for (const guess of ['1234', '5678', '9012']) {
    writeFileSync(SYNC_REPORT, '');
    await server.guess(host, guess);
    const synced = syncs();
    const wal = readdirSync(`${files}/pg_wal`).map((name) => `${files}/pg_wal/${name}`);
    const [holder] = wal.filter(
      (file) => statSync(file).isFile() && readFileSync(file).includes('GuessSubmitted'),
    );
    expect(synced).toContain(syncOf(holder));
  }
});
