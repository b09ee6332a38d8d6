import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import {
  buildClientSchema,
  buildSchema,
  getIntrospectionQuery,
  lexicographicSortSchema,
  printSchema,
} from 'graphql';
import { calculateJwkThumbprint, compactVerify, createLocalJWKSet, exportJWK, importSPKI } from 'jose';
import { outcome } from '../kit/client.js';
import { saved } from '../kit/files.js';
import { jwksOf, jwksUrl, kidsOf, newKeyFile, newPem, receiptOf, signerOf } from '../kit/signing.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();

async function claimIn(receipt, server) {
  const keys = createLocalJWKSet(await jwksOf(server));
  const { payload, protectedHeader } = await compactVerify(receipt, keys, { algorithms: ['EdDSA'] });
  expect(protectedHeader).toEqual({ alg: 'EdDSA', kid: expect.any(String) });
  return JSON.parse(Buffer.from(payload).toString());
}

/** Starts the site's server with these settings, and gives the key that signs and those that are published. */
async function keysWith(site, env = {}) {
  const server = await site.start(env);
  const keys = { signer: await signerOf(server), published: await kidsOf(server) };
  await server.stop();
  return keys;
}

it('signs every kind of game, its snapshots, its deliveries and its transcript, so that jose verifies them', async () => {
  const server = await (await newSite()).start();
  const [contest, duel, pairs] = [
    await server.playing(),
    await server.startDuel(),
    await server.startPairs(),
  ];
  await server.reveal(pairs.player, 0, 0);
  for (const { gameId } of [contest, duel, pairs]) {
    const claims = (await server.events(gameId)).map(({ version, hash }) => ({ gameId, version, hash }));
    const delivered = server.subscribe(
      `subscription { gameEvents(gameId: "${gameId}") { game { receipt } } }`,
    );
    const transcript = await server.library.transcript(gameId);
    const receipts = [
      await receiptOf(server, gameId, 1),
      (await delivered.first()).game.receipt,
      await receiptOf(server, gameId),
      transcript.receipt,
    ];
    expect(await Promise.all(receipts.map((receipt) => claimIn(receipt, server)))).toEqual(
      [0, 0, 1, 1].map((index) => claims[index]),
    );
    expect(transcript).toEqual({ ...(await server.transcript(gameId)), receipt: transcript.receipt });
    expect(await server.transcript(gameId)).not.toHaveProperty('receipt');
    expect((await server.audit(gameId, receipts[0])).valid).toBe(true);
  }
  expect((await server.audit(duel.gameId, await receiptOf(server, pairs.gameId))).valid).toBe(false);
});

it('publishes its key from its first start, under its thumbprint, to any origin, and keeps it', async () => {
  const site = await newSite();
  const server = await site.start({ COWBELL_CORS_ORIGINS: 'none', COWBELL_BASE_PATH: '/games-room' });
  const response = await fetch(jwksUrl(server), { headers: { origin: 'https://elsewhere.test' } });
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  const { keys } = JSON.parse(await response.text());
  const kid = await calculateJwkThumbprint(keys[0]);
  expect(keys).toEqual([
    { kty: 'OKP', crv: 'Ed25519', alg: 'EdDSA', use: 'sig', kid, x: expect.any(String) },
  ]);
  await server.stop();
  expect(await keysWith(site)).toEqual({ signer: kid, published: [kid] });
});

const privateHalves = async (site) =>
  (await site.sql('SELECT FROM signing_keys WHERE private_key IS NOT NULL'))[0].length;

it('signs with a key file, wipes the database’s private key, makes none again, and publishes every key that has signed', async () => {
  const site = await newSite();
  const first = (await keysWith(site)).signer;
  const { publicKey, privateKey } = newPem();
  const kid = await calculateJwkThumbprint(await exportJWK(await importSPKI(publicKey, 'EdDSA')));
  // As PowerShell saves it.
  const file = saved(Buffer.from(`\ufeff${privateKey.replaceAll('\n', '\r\n')}`, 'utf16le'));
  const keys = { signer: kid, published: [first, kid] };
  expect(await keysWith(site, { COWBELL_SIGNING_KEY_FILE: file })).toEqual(keys);

  await expect(site.start()).rejects.toThrow(/signs with a key file.*COWBELL_SIGNING_KEY_FILE/);
  expect(await keysWith(site, { COWBELL_SIGNING_KEY_FILE: file })).toEqual(keys);
  expect(await privateHalves(site)).toBe(0);
});

it('retires a key for good, deletes its private half, and makes one new key in its place', async () => {
  const site = await newSite();
  const first = (await keysWith(site)).signer;
  const second = await keysWith(site, { COWBELL_RETIRED_KEYS: ` "${first}", ` });
  expect(second.signer).not.toBe(first);
  expect(second.published).toEqual([second.signer]);
  expect([await keysWith(site), await privateHalves(site)]).toEqual([second, 1]);
});

it('refuses a key file that is retired, also without the setting, until it is given another', async () => {
  const site = await newSite();
  const leaked = { COWBELL_SIGNING_KEY_FILE: newKeyFile() };
  const { signer } = await keysWith(site, leaked);
  for (const env of [{ ...leaked, COWBELL_RETIRED_KEYS: signer }, leaked])
    await expect(site.start(env)).rejects.toThrow('has been retired');
  const next = await keysWith(site, { COWBELL_SIGNING_KEY_FILE: newKeyFile() });
  expect([next.published, await privateHalves(site)]).toEqual([[next.signer], 0]);
});

it('stops signing with a key that another node has retired', async () => {
  const site = await newSite();
  const server = await site.start();
  const first = await signerOf(server);
  await site.sql('UPDATE signing_keys SET retired = true, private_key = NULL');
  expect(await kidsOf(server)).not.toContain(first);
  const [next] = await until(async () => ((await kidsOf(server)).length > 0 ? kidsOf(server) : null));
  await until(async () => (await signerOf(server)) === next);
});

it('is not ready, and says why, once another node has retired its key file', async () => {
  const site = await newSite();
  const server = await site.start({ COWBELL_SIGNING_KEY_FILE: newKeyFile() });
  const ready = () => fetch(new URL('/readyz', server.url));
  expect((await ready()).status).toBe(200);
  await site.sql('UPDATE signing_keys SET retired = true');
  await until(async () => (await ready()).status === 503);
  expect(await (await ready()).json()).toEqual({ status: 'this node needs a new signing key file' });
  await until(() => server.output().includes('has been retired'));
});

it('warns of a retired id that is mistyped', async () => {
  const server = await (await newSite()).start({ COWBELL_RETIRED_KEYS: 'A'.repeat(43) });
  expect(server.output()).toContain('Id 1 in COWBELL_RETIRED_KEYS is no key');
});

it('has the private key in no reply, log line or metric', async () => {
  const site = await newSite();
  const server = await site.start({ COWBELL_LOG_LEVEL: 'debug' });
  const { gameId } = await server.playing();
  await server.library.transcript(gameId);
  const routes = ['.well-known/jwks.json', 'metrics', 'schema.graphql'].map((route) =>
    fetch(new URL(route, server.url)),
  );
  const asAdmin = fetch(new URL('upkeep', server.url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ step: 'signingKeys', args: [] }),
  });
  const pages = await Promise.all([...routes, asAdmin].map(async (response) => (await response).text()));
  const [[{ public_key: x, private_key: d }]] = await site.sql('TABLE signing_keys');

  const said = [...pages, ...server.heard, (await server.stop()).output].join('\n');
  expect(said).toContain(x);
  for (const encoding of ['base64url', 'base64', 'hex'] as const)
    expect(said).not.toContain(Buffer.from(d, 'base64url').toString(encoding).slice(0, 40));
});

it('counts each signature in a query’s cost, under the interface or a type', async () => {
  const server = await (await newSite()).start();
  const { gameId } = await server.playing();
  const forty = (field) => Array.from({ length: 40 }, (_, index) => `a${index}: ${field}`).join(' ');
  const ask = (fields) => outcome(server.ask(`{ events(gameId: "${gameId}") { game { ${fields} } } }`));
  expect(await ask(forty('headHash'))).toBe('accepted');
  expect(await ask(forty('receipt'))).toBe('LIMIT_EXCEEDED');
  expect(await ask(`... on Duel { ${forty('receipt')} }`)).toBe('LIMIT_EXCEEDED');
});

it('serves its whole schema as the package has it, and says its version', async () => {
  const server = await (await newSite()).start();
  const served = await (await fetch(new URL('schema.graphql', server.url))).text();
  expect(served).toBe(readFileSync('dist/schema.graphql', 'utf8'));
  const sorted = (schema) => printSchema(lexicographicSortSchema(schema));
  const introspected = buildClientSchema((await server.post(getIntrospectionQuery())).data);
  expect(sorted(buildSchema(served))).toBe(sorted(introspected));
  expect(await server.library.serverVersion()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});
