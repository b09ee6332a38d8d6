import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from '@jest/globals';
import { saved } from '../kit/files.js';
import { BUILT, failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { answers, everyRow, stock, underLoad } from '../kit/stock.js';

const newSite = withSites();
const restored = (summary) => ({ code: 0, stdout: expect.stringContaining(summary) });

it('copies a site that is being played into an embedded one and back, with live games, tokens and retries intact', async () => {
  const source = await newSite();
  const server = await source.start();
  const { gameIds, live } = await stock(server);
  await server.startPairs({ name: 'Zoë 👩‍👩‍👧' });
  const reply = await server.guess(live.host, '5678', { commandId: 'one' });
  const before = await answers(server, gameIds);

  const file = `${saved('')}.gz`;
  const during = await underLoad(server, () => source.run(['backup', file]).exit);
  expect(during).toMatchObject({ code: 0, output: expect.stringMatching(/Backed up \d+ games from .* to /) });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(gunzipSync(readFileSync(file)).toString()).toMatch(/^\{"format":"cowbell-backup\/2"\}\n[ -~\n]*$/);

  // By way of a pipe, from a data folder that did not exist. On Postgres, this is a site's move from one to the other.
  const embedded = { DATABASE_URL: '', COWBELL_DATA_DIR: `${file}.folder` };
  expect(await source.run(['restore', file], embedded).fed()).toMatchObject(restored('0 already there'));
  const { stdout } = await source.run(['backup'], embedded).fed();
  const target = await newSite();
  expect(await target.run(['restore', '-']).fed(stdout)).toMatchObject(restored('0 already there'));

  const moved = await target.start();
  expect(await answers(moved, gameIds)).toEqual(before);
  expect(await moved.guess(live.host, '5678', { commandId: 'one' })).toEqual(reply);
  expect((await moved.guess(live.host, '5314')).turn.status).toBe('SOLVED');
  expect((await target.run(['audit', '--all']).exit).code).toBe(0);
});

it('adds what a target lacks, keeps what it has, and changes nothing for a clash or a damaged file', async () => {
  const [source, target] = [await newSite(), await newSite()];
  let server = await source.start();
  const { live } = await stock(server);
  const backUp = async (site) => (await site.run(['backup', '-', '--with-signing-key']).fed()).stdout;
  const earlier = await backUp(source);
  await server.guess(live.host, '5678');
  await server.register();
  const later = await backUp(source);

  // Through a pipe, so that the damage is found only after most of the games have been written.
  const before = await target.migrate().then(() => everyRow(target));
  expect(await target.run(['restore', '-']).fed(later.slice(0, -200))).toMatchObject({
    code: 1,
    output: expect.stringMatching(/damaged at line 64. No game was changed/),
  });
  expect(await everyRow(target)).toEqual(before);

  expect(await target.run(['restore', saved(earlier)]).fed()).toMatchObject(restored('60 added'));
  expect(await target.run(['restore', saved(later)]).fed()).toMatchObject(
    restored('1 added, 1 brought up to date, 59 already there'),
  );
  expect(await target.run(['restore', saved(earlier)]).fed()).toMatchObject(
    restored('0 added, 0 brought up to date, 60 already there'),
  );
  expect(await backUp(target)).toBe(later);

  // The two sites play on, each in its own way.
  await server.guess(live.host, '9876');
  for (let each = 0; each < 30; each++) await server.register();
  const clashing = await backUp(source);
  server = await target.start();
  await server.guess(live.host, '6789');
  expect((await server.audit(live.gameId)).valid).toBe(true);
  await server.stop();
  const diverged = await everyRow(target);
  expect(await target.run(['restore', saved(clashing)]).exit).toEqual(
    failure(new RegExp(`another game under the id ${live.gameId}.*No game was changed`)),
  );
  expect(await everyRow(target)).toEqual(diverged);
});

it('restores logs that were tampered with as they are, beside the rest, and says so', async () => {
  const [source, target] = [await newSite(), await newSite()];
  const server = await source.start();
  const changes: string[] = [];
  for (const change of [
    "type = 'Nonsense'",
    "data = jsonb_set(data, '{players,0,name}', 'null')",
    `data = jsonb_set(data, '{players,0,seat}', '"x"')`,
    "data = 'null'",
    "data = '5'",
  ])
    changes.push(
      `UPDATE events SET ${change} WHERE game_id = '${(await server.playing()).gameId}' AND version = 1`,
    );
  await server.playing();
  await server.stop();
  await source.sql('ALTER TABLE events DISABLE TRIGGER ALL', ...changes);
  const { stdout } = await source.run(['backup']).fed();
  expect(await target.run(['restore', '-']).fed(stdout)).toMatchObject(
    restored(
      '6 added, 0 brought up to date, 0 already there.\nLeft out of the read models, for failing their audit: 5.',
    ),
  );
  expect((await target.run(['backup']).fed()).stdout).toBe(stdout);
});

it('backs up a database as it is, and refuses one that is not Cowbell’s, or a choice of two', async () => {
  const site = await newSite();
  await site.migrate();
  const migrations = () => site.sql('SELECT name FROM migrations ORDER BY id');
  await site.sql('DELETE FROM migrations WHERE id = (SELECT max(id) FROM migrations)');
  const older = await migrations();
  expect((await site.run(['backup']).fed()).code).toBe(0);
  expect(await migrations()).toEqual(older);

  const file = saved('the backup before');
  const game = '00000000-0000-4000-8000-000000000000';
  await site.sql("UPDATE migrations SET name = 'Shop1600000000000'");
  expect(await site.run(['backup', file]).exit).toEqual(failure(/another program's/));
  await site.sql('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  for (const args of [
    ['backup', file],
    ['erase', game],
  ])
    expect(await site.run(args).exit).toEqual(failure(/There are no games in/));
  expect(await site.sql("SELECT 1 FROM pg_tables WHERE schemaname = 'public'")).toEqual([[]]);

  const elsewhere = { DATABASE_URL: site.url || `postgres:///none?host=${site.folder}` };
  for (const args of [
    ['backup', file],
    ['restore', file],
    ['erase', game],
  ])
    expect(await site.run([...args, '--data-dir', site.folder], elsewhere).exit).toEqual(
      failure(/two databases/),
    );
  expect(readFileSync(file, 'utf8')).toBe('the backup before');
});

it('leaves the backup before it whole, and nothing else, when it fails', async () => {
  const site = await newSite();
  await site.migrate();
  const file = saved('the backup before');
  expect(await site.run(['backup', `${file}.nowhere/backup`]).exit).toEqual(
    failure(/Cannot write .*no such file/),
  );
  await site.sql('ALTER TABLE events RENAME TO elsewhere');
  expect(await site.run(['backup', '-o', file]).exit).toEqual(failure(/SQLSTATE 42P01/));
  expect(readFileSync(file, 'utf8')).toBe('the backup before');
  expect(
    readdirSync(`${process.env.COWBELL_TEST_SCRATCH}`).filter(
      (name) => name.endsWith('.part') && file.endsWith(name.slice(0, -14)),
    ),
  ).toEqual([]);
});

it('never replaces a file with a backup of nothing', async () => {
  const site = await newSite();
  await site.migrate();
  const file = saved('the backup before');
  expect(await site.run(['backup', file]).exit).toEqual(failure(/no games in .* was not replaced/));
  expect(readFileSync(file, 'utf8')).toBe('the backup before');
  expect((await site.run(['backup', `${file}.new`]).exit).code).toBe(0);
});

it('closes to others a file that the shell opened for it', async () => {
  const site = await newSite();
  await site.migrate();
  const file = saved('');
  await site.run(['-c', `"$@" backup > ${file}`, 'sh', ...BUILT], {}, ['sh']).exit;
  expect([statSync(file).mode & 0o777, statSync(file).size > 0]).toEqual([0o600, true]);
});
