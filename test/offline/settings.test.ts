import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { basePath } from '../../src/cli/values.js';
import { readKeyFile } from '../../src/receipts/key-file.js';
import { saved } from '../kit/files.js';
import { BUILT, cowbell, failure } from '../kit/process.js';
import { newPem } from '../kit/signing.js';

it.each([
  [[], { PORT: '4000x' }, /PORT.*whole number/],
  [['--port', '65536'], {}, /--port.*0 to 65535/],
  [[], { COWBELL_IDLE_SECONDS: '0' }, /COWBELL_IDLE_SECONDS/],
  [[], { COWBELL_RATE_LIMIT: '-1' }, /COWBELL_RATE_LIMIT.*whole number/],
  [[], { COWBELL_TRUST_PROXY: '10.0.0.0/33' }, /COWBELL_TRUST_PROXY.*addresses/],
  [[], { COWBELL_CORS_ORIGINS: 'example.org' }, /COWBELL_CORS_ORIGINS.*https:/],
  [[], { COWBELL_LOG_LEVEL: 'loud' }, /COWBELL_LOG_LEVEL.*debug/],
  [[], { COWBELL_ADMIN_TOKEN: 'hush' }, /^(?!.*hush).*COWBELL_ADMIN_TOKEN.*32 to 500/],
  [[], { COWBELL_LISTEN_URL: 'hush@localhost' }, /^(?!.*hush).*COWBELL_LISTEN_URL/],
  [[], { DATABASE_URL: 'postgres://ada:hush@one,two/db' }, /^(?!.*hush).*DATABASE_URL.* names several hosts/],
  [[], { COWBELL_BASE_PATH: '/a b"' }, /COWBELL_BASE_PATH/],
  [[], { COWBELL_BASE_PATH: '/readyz' }, /paths that Cowbell serves/],
  [[], { COWBELL_BASE_PATH: '/upkeep' }, /paths that Cowbell serves/],
  [[], { COWBELL_RETIRED_KEYS: 'hush' }, /^(?!.*hush).*COWBELL_RETIRED_KEYS.*43 characters/],
  [['--data-dir', ''], {}, /--data-dir.*empty/],
  ...['$HOME/games', '${HOME}/games', '%APPDATA%/games', '~ada/games', 'games # ours'].map(
    (COWBELL_DATA_DIR) => [[], { COWBELL_DATA_DIR }, /COWBELL_DATA_DIR.*only a shell reads/],
  ),
  [[], { DATABASE_URL: 'mysql://ada:hush@localhost/db' }, /^(?!.*hush).*DATABASE_URL.*postgres:\/\//],
])('names a bad setting: %j %j', async (flags, env, why) => {
  expect(await cowbell(['serve', ...flags], env).exit).toEqual(failure(why));
});

it('takes a prefix that is no route', () => {
  expect(basePath('admin/')).toBe('/admin');
});

it('says what is wrong with a key file in one line, and quotes none of it', async () => {
  const { publicKey, privateKey } = newPem();
  const locked = newPem('ed25519', { cipher: 'aes-256-cbc', passphrase: 'hush' }).privateKey;
  expect(() => readKeyFile(saved(newPem('ed448').privateKey))).toThrow('holds a key of type ed448');
  for (const [pem, cause] of [
    [publicKey, 'a public key'],
    [locked, 'a passphrase'],
    [privateKey.slice(0, 60), 'damaged or cut short'],
    ['', 'is empty'],
    ['hush', 'no key in PEM'],
  ])
    expect(() => readKeyFile(saved(pem))).toThrow(cause);
  expect(await cowbell(['serve'], { COWBELL_SIGNING_KEY_FILE: privateKey }).exit).toEqual(
    failure(/^(?!.*PRIVATE KEY).*COWBELL_SIGNING_KEY_FILE.*cannot be read/),
  );
});

/** Runs `cowbell` in a new folder that has this .env, and is also the home folder. */
function withEnvFile(contents, args, env = {}) {
  const HOME = mkdtempSync(`${process.env.COWBELL_TEST_SCRATCH}/home-`);
  writeFileSync(`${HOME}/.env`, contents);
  const inFolder = ['sh', '-c', 'cd && exec "$@"', 'sh', ...BUILT];
  return Object.assign(cowbell(args, { HOME, COWBELL_DATA_DIR: '', ...env }, inFolder), { HOME });
}

it('serves with the settings of .env, below those of the environment, and names it', async () => {
  const lines = ['\ufeffCOWBELL_DATA_DIR=~/games', 'COWBELL_BASE_PATH="/file" # ours', 'export PORT=1'];
  const server = withEnvFile(lines.join('\r\n'), ['serve'], { PORT: '"0"' });
  const url = await server.ready();
  const { output } = await server.stop();
  expect(url).toMatch(/:\d{4,}\/file\/graphql$/);
  expect(output).toContain(`Read COWBELL_BASE_PATH, COWBELL_DATA_DIR from ${server.HOME}/.env.`);
  expect(readdirSync(server.HOME).sort()).toEqual(['.env', 'games']);
});

it('backs up the database that .env names, unless a flag names another', async () => {
  const file = 'DATABASE_URL=postgres:///none?host=/nowhere';
  expect((await withEnvFile(file, ['backup']).exit).output).toMatch(
    /Read DATABASE_URL.*\n.*Postgres at \/nowhere/,
  );
  expect(await withEnvFile(file, ['backup', '--data-dir=~/games']).exit).toEqual(
    failure(/no games in .*home-\w+\/games/),
  );
});

it('keeps keys and backups out of git and of Docker’s context', () => {
  const files = ['signing.pem', 'site.ndjson', 'site.ndjson.gz', 'site.ndjson.1a2b.part', '.env'];
  expect(
    execFileSync('git', ['check-ignore', ...files], { encoding: 'utf8' })
      .trim()
      .split('\n'),
  ).toEqual(files);
  const patterns = readFileSync('.dockerignore', 'utf8').split('\n');
  expect(
    files.filter(
      (file) =>
        !patterns.includes(file) &&
        !patterns.some((each) => each.startsWith('**/*.') && file.endsWith(each.slice(4))),
    ),
  ).toEqual([]);
});
