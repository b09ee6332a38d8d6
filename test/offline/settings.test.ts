import { expect, it } from '@jest/globals';
import { basePath } from '../../src/cli/values.js';
import { readKeyFile } from '../../src/receipts/key-file.js';
import { saved } from '../kit/files.js';
import { cowbell, failure } from '../kit/process.js';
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
  for (const pem of [publicKey, locked, privateKey.slice(0, 60), ''])
    expect(() => readKeyFile(saved(pem))).toThrow('holds no private key');
  expect(await cowbell(['serve'], { COWBELL_SIGNING_KEY_FILE: privateKey }).exit).toEqual(
    failure(/^(?!.*PRIVATE KEY).*COWBELL_SIGNING_KEY_FILE.*cannot be read/),
  );
});
