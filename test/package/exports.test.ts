import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, it } from '@jest/globals';
import { launchChromium } from '../kit/browser.js';
import { installedFrom, packed } from '../kit/package.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();
const tool = (path, ...args) =>
  spawnSync(process.execPath, [resolve('node_modules', path), ...args], { cwd: folder, encoding: 'utf8' });

let folder;
beforeAll(() => void (folder = installedFrom(packed(), 'exports')), 600_000);

/** Bundles all of an entry for a browser, as one minified file. Gives its code, and the packages that went into it. */
function bundled(entry, used = '*') {
  writeFileSync(`${folder}/used.js`, `export ${used} from 'cowbell/${entry}';`);
  writeFileSync(`${folder}/${entry}.js`, `import * as all from './used.js'; globalThis.${entry} = all;`);
  writeFileSync(
    `${folder}/vite.config.js`,
    `import { writeFileSync } from 'node:fs';
     export default {
       build: { rolldownOptions: { input: '${entry}.js', output: { codeSplitting: false, entryFileNames: 'out.js' } } },
       plugins: [{ name: 'list', buildEnd() { writeFileSync('modules.json', JSON.stringify([...this.getModuleIds()])); } }],
     };`,
  );
  expect(tool('vite/bin/vite.js', 'build', '--logLevel', 'warn')).toMatchObject({ status: 0, stderr: '' });
  const modules = JSON.parse(readFileSync(`${folder}/modules.json`, 'utf8'));
  // Vite puts an empty module in the place of each of Node's.
  expect(modules.filter((id) => /browser-external|^node:/.test(id))).toEqual([]);
  const names = modules.flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []);
  return { code: readFileSync(`${folder}/dist/out.js`, 'utf8'), packages: [...new Set(names)].sort() };
}

it('bundles for a browser with nothing of the server’s, and plays and verifies there from another origin', async () => {
  const [client, verify] = [bundled('client'), bundled('verify')];
  expect(client.packages).toEqual(['cowbell', 'graphql', 'graphql-ws', 'ws']);
  expect(verify.packages).toEqual([
    '@exodus/bytes',
    '@noble/curves',
    '@noble/hashes',
    'canonicalize',
    'cowbell',
    'valibot',
  ]);
  const rules = bundled('verify', '{ hintFor, readGuess, readHint, candidates }');
  const sizes = [client, verify, rules].map(({ code }) => gzipSync(code, { level: 9 }).length / 1000);
  console.info(`Gzipped KB of the client, the verifier and the rules alone: ${sizes.join(', ')}`);
  const stated = readFileSync('docs/frontend.md', 'utf8').match(/\d+(?= KB)/g) ?? [];
  for (const [index, size] of sizes.entries()) expect(size).toBeLessThan(Number(stated[index]) + 2);

  const server = await (await newSite()).start({ COWBELL_CORS_ORIGINS: '*' });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    writeFileSync(`${folder}/page.html`, '');
    await page.goto(`file://${folder}/page.html`);
    for (const { code } of [client, verify]) await page.addScriptTag({ content: code, type: 'module' });
    await page.waitForFunction('globalThis.client && globalThis.verify');
    const outcome = await page.evaluate(`(async () => {
      const site = client.createClient({ url: '${server.url}', headers: { authorization: 'Basic for a proxy' } });
      const { duel: { gameId }, token } = await site.startDuel({ name: 'Ada' });
      const types = [];
      for await (const { type } of site.gameEvents(gameId))
        if (types.push(type) === 2) await site.resignDuel({ gameId, token });
      return [types, verify.verify(await site.transcript(gameId), { keys: await site.keys() })];
    })()`);
    expect(outcome).toMatchObject([
      ['DuelStarted', 'ComputerGuessed', 'DuelEnded'],
      { valid: true, complete: true, signatures: { signedUpTo: 3 } },
    ]);
  } finally {
    await browser.close();
  }
});

it.each(['nodenext', 'preserve'])(
  'has declarations that need none of Node’s, under the module setting %s',
  (module) => {
    copyFileSync('test/package/consumer.ts.txt', `${folder}/consumer.ts`);
    const compilerOptions = {
      module,
      target: 'es2023',
      strict: true,
      types: [],
      noEmit: true,
      listFiles: true,
    };
    writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions, files: ['consumer.ts'] }));
    const { status, stdout } = tool('typescript/bin/tsc');
    expect([status, stdout.match(/.*(error TS|@types\/node|@nestjs).*/g)]).toEqual([0, null]);
  },
);

it('exports the schema, and package.json, and no other path', () => {
  const script = `
    import { readFileSync } from 'node:fs';
    const inner = await import('cowbell/dist/src/verifier.js').catch(({ code }) => code);
    const read = (path) => readFileSync(new URL(import.meta.resolve(path)), 'utf8');
    console.log(inner, JSON.parse(read('cowbell/package.json')).name, read('cowbell/schema.graphql'));`;
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: folder, encoding: 'utf8' }),
  ).toBe(`ERR_PACKAGE_PATH_NOT_EXPORTED cowbell ${readFileSync('dist/schema.graphql', 'utf8')}\n`);
});

it('has a manual whose links stay inside it', () => {
  const root = `${folder}/node_modules/cowbell`;
  const pages = [
    'README.md',
    ...readdirSync(`${root}/docs`).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
  ];
  const targets = pages.flatMap((page) =>
    Array.from(
      readFileSync(`${root}/${page}`, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g),
      ([, path = '']) => join(dirname(page), path),
    ),
  );
  expect(targets.length).toBeGreaterThan(100);
  expect(targets.filter((target) => target.startsWith('..') || !existsSync(`${root}/${target}`))).toEqual([]);
});
