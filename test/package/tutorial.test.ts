import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll, expect, it } from '@jest/globals';
import { packed } from '../kit/package.js';
import { until } from '../kit/until.js';

const cwd = mkdtempSync(`${process.env.COWBELL_TEST_SCRATCH}/tutorial-`);
const env = {
  ...process.env,
  PORT: '0',
  DATABASE_URL: '',
  npm_config_prefer_offline: 'true',
  npm_config_loglevel: 'error',
};
let serving;

async function stopServing() {
  if (serving?.exitCode !== null) return;
  process.kill(-serving.pid, 'SIGTERM');
  await once(serving, 'close');
}
afterAll(stopServing);

it('leads from an empty folder to a verified match, and to a second version', async () => {
  const tarball = packed();
  let [address, output] = ['', ''];
  const blocks = readFileSync('docs/tutorial.md', 'utf8').matchAll(
    /^```(js|sh)(?: title="(.*?)")?\n(.*?)^```/gms,
  );
  for (const [, , title, code = ''] of blocks) {
    const local = code.replaceAll('127.0.0.1:4000', address).replace(/\S*cowbell-\S*\.tgz/, tarball);
    if (title)
      writeFileSync(
        `${cwd}/${title}`,
        code.replace('127.0.0.1:4000', '${process.env.ADDRESS}').replace(/'(http:\/\/\$\{.*?)'/, '`$1`'),
      );
    else if (!code.includes('cowbell serve'))
      output += execFileSync('bash', ['-ec', local], {
        cwd,
        env: { ...env, ADDRESS: address },
        encoding: 'utf8',
      });
    else {
      await stopServing();
      let printed = '';
      serving = spawn('bash', ['-c', code], {
        cwd,
        env,
        detached: true,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      serving.stdout.on('data', (text) => (printed += text));
      address = await until(() => /127\.0\.0\.1:\d+/.exec(printed)?.[0]);
    }
  }
  expect(output).toMatch(/pass 2\n.*fail 0/);
  expect(output).toMatch(/Ada calls (higher|lower).*match\.json: valid and complete.*The site signed/s);
  expect(output).toMatch(/by version 1\..*by version 2\..*2 valid and complete/s);
}, 600_000);

it('has a reference whose code runs', () => {
  for (const [, title, code = ''] of readFileSync('docs/games.md', 'utf8').matchAll(
    /^```js title="(.*?)"\n(.*?)^```/gms,
  ))
    writeFileSync(`${cwd}/${title}`, code);
  const script = `
    import { simulate } from 'cowbell/game';
    import bids from './bids.js';
    const match = simulate(bids);
    match.move(2, 'bid', { amount: 30 });
    console.log(match.view(1), match.view(2), match.move(1, 'bid', { amount: 20 }).length, match.points);
    await import('./server.js');`;
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd, encoding: 'utf8' }),
  ).toMatch(/^null \{ amount: 30 \} 1 \[ 0, 70 \]\nhttp:.*\/graphql\n$/);
});

it('infers a game’s state, moves and events', () => {
  copyFileSync('test/package/game.ts.txt', `${cwd}/game.ts`);
  const compilerOptions = {
    module: 'nodenext',
    target: 'es2023',
    strict: true,
    types: [],
    noEmit: true,
    listFiles: true,
  };
  writeFileSync(`${cwd}/tsconfig.json`, JSON.stringify({ compilerOptions, files: ['game.ts'] }));
  const { status, stdout } = spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc')], {
    cwd,
    encoding: 'utf8',
  });
  expect([stdout.match(/.*(error TS|@types\/node|@nestjs).*/g), status]).toEqual([null, 0]);
});
