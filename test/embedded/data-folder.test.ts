import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();

it('is held by one server at a time', async () => {
  const site = await newSite();
  const server = await site.start();
  for (const args of [['serve'], ['migrate'], ['restore', '-']]) {
    expect(await site.run(args).exit).toEqual(failure(/Another Cowbell holds.*--data-dir/));
  }
  expect((await server.register()).contest.version).toBe(1);
});

it('is created for its owner alone, also when the first start was killed half-way', async () => {
  const site = await newSite();
  rmSync(site.folder, { recursive: true });
  const first = site.run(['serve']);
  await until(() => existsSync(`${site.folder}/pglite/PG_VERSION`));
  await first.stop('SIGKILL');

  expect((await (await site.spawn()).register()).contest.version).toBe(1);
  expect(statSync(site.folder).mode & 0o777).toBe(0o700);
});

it('cannot be a file', async () => {
  const site = await newSite();
  writeFileSync(`${site.folder}/file`, '');
  expect(await site.run(['serve', '--data-dir', `${site.folder}/file`]).exit).toEqual(
    failure(/Cannot use the data folder.*--data-dir/),
  );
});

it.each(['format', 'pglite/PG_VERSION'])(
  'is refused, and not so much as opened, if its %s is a newer release’s',
  async (file) => {
    const site = await newSite();
    const path = `${site.folder}/${file}`;
    writeFileSync(path, `${parseInt(readFileSync(path, 'utf8')) + 1}\n`);
    const files = () =>
      readdirSync(site.folder, { recursive: true, encoding: 'utf8' }).map((name) => [
        name,
        statSync(`${site.folder}/${name}`).mtimeMs,
      ]);
    const before = files();
    expect(await site.run(['serve']).exit).toEqual(failure(/data folder .* newer release. Upgrade/));
    expect(files()).toEqual(before);
  },
);
