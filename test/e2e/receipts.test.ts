import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { forged } from '../../src/games/domain/audit/forger.fixture.js';
import { newSigner } from '../../src/receipts/signing.fixture.js';
import { lines } from '../kit/dialogue.js';
import { saved, savedLog } from '../kit/files.js';
import { withHttpProxies } from '../kit/http-proxy.js';
import { cowbell, failure } from '../kit/process.js';
import { jwksOf, jwksUrl, kidIn, kidsOf, newKeyFile, rewriting, signerOf } from '../kit/signing.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();
const proxyTo = withHttpProxies();
const verify = (...args) => cowbell(['verify', ...args]).exit;
const exits = (code, pattern) => ({ code, output: expect.stringMatching(pattern) });
const backUp = async (site, ...flags) => (await site.run(['backup', ...flags]).fed()).stdout;
const OTHER_GUESS = { guess: '6789', hint: { correct: 0, misplaced: 0 } };

it('settles a dispute: the site’s log passes --keys, a player’s forgery fails, and the operator’s is two histories', async () => {
  const site = await newSite();
  const server = await site.start();
  const args = ['play', 'contest', '--name', 'Ada', '--secrets', '5314', '--server', server.url];
  const { output } = await cowbell(args).fed(lines(2, 1234, 5314, 4));
  const [gameId = '', receipt = '', evidence = ''] = ['Game', 'Signed', 'Evidence'].map(
    (label) => new RegExp(`^${label} +(.+)`, 'm').exec(output)?.[1],
  );
  const exported = async () =>
    saved((await site.run(['export', gameId, '--server', server.url]).fed()).stdout);
  const [honest, keys] = [await exported(), saved(JSON.stringify(await jwksOf(server)))];
  const transcript = JSON.parse(readFileSync(honest, 'utf8'));
  expect(transcript.receipt).toBe(receipt);
  expect(JSON.parse(readFileSync(evidence, 'utf8')).receipts).toHaveLength(4);

  const signed = exits(
    0,
    `valid and complete.*\n.*signed this log up to its last event, as game ${gameId}, with the key ${kidIn(receipt)}`,
  );
  for (const source of [keys, jwksUrl(server).href, new URL('/', server.url).href])
    expect(await verify(honest, '--keys', source)).toEqual(signed);
  expect(await cowbell(['replay', gameId, '--server', server.url, '--keys', keys]).exit).toEqual(signed);
  const jwks = await jwksOf(server);
  const spaced = { keys: [...newSigner().jwks.keys, { ...jwks.keys[0], x: `${jwks.keys[0].x} ` }] };
  expect(await verify(honest, '--keys', saved(JSON.stringify(spaced)))).toEqual(
    failure(new RegExp(`Key 2 .${kidIn(receipt)}. is damaged`), 2),
  );
  expect(await verify(honest, '--keys', saved(JSON.stringify(jwks).replace(']', ',]')))).toEqual(
    failure(/syntax error/, 2),
  );
  expect(await verify(honest)).toEqual(exits(0, /No signature was checked/));

  const rewritten = forged(transcript.events, 3, OTHER_GUESS);
  expect((await verify(savedLog(rewritten))).code).toBe(0);
  for (const subcommand of ['verify', 'replay'])
    expect(await cowbell([subcommand, savedLog(rewritten), '--keys', keys]).exit).toEqual(
      exits(1, /signed no part/),
    );

  await site.sql(...rewriting(rewritten));
  const second = await exported();
  await server.stop();
  const twoHistories = exits(1, /NOT VALID.*\n {2}The site has signed two histories.*\n {4}RECEIPT/);
  expect(await verify(second, '--keys', keys)).toEqual(signed);
  expect(await verify(evidence, '--keys', keys)).toEqual(signed);
  expect(await verify(second, '--keys', keys, '--receipt', receipt)).toEqual(twoHistories);
  expect(await verify(second, evidence, '--keys', keys)).toEqual(twoHistories);
  expect(await verify(second, '--keys', server.url)).toEqual(failure(/Cannot reach/, 2));
});

it('keeps a terminal game’s receipts when the server is away at its end', async () => {
  const server = await (await newSite()).start();
  const address = await proxyTo(server.url, async ({ query }, pass, response) =>
    query.includes('transcript') ? response.destroy() : response.end(await pass()),
  );
  const { code, output } = await cowbell(['play', 'pairs', '--server', address]).fed('0 0\n');
  const [, file = ''] = /^Evidence +(.+-receipts\.txt)/m.exec(output) ?? [];
  expect([code, readFileSync(file, 'utf8')]).toEqual([0, expect.stringMatching(/^(eyJ\S+\n){2}$/)]);
});

/** The key that signs, and those that are published. */
async function keysAt(site, env?) {
  const server = await site.start(env);
  const keys = [await signerOf(server), await kidsOf(server)];
  await server.stop();
  return keys;
}
const restore = async (site, backup, ...flags) =>
  (await site.run(['restore', '-', ...flags]).fed(backup)).output;

it('backs up public keys and retirements, and the private key only to move a site', async () => {
  const [source, recovered, moved] = [await newSite(), await newSite(), await newSite()];
  const [leaked] = await keysAt(source);
  const beforeLeak = await backUp(source, '--with-signing-key');
  const [kid] = await keysAt(source, { COWBELL_RETIRED_KEYS: leaked });
  const [[{ private_key: secret }]] = await source.sql(
    'SELECT private_key FROM signing_keys WHERE NOT retired',
  );

  const backup = await backUp(source);
  expect(backup).not.toContain(secret);
  await restore(recovered, backup);
  await restore(recovered, beforeLeak, '--trust-keys');
  const [own, published] = await keysAt(recovered);
  expect(published).toEqual([kid, own]);

  await (await moved.start()).stop();
  expect(await restore(moved, await backUp(source, '--with-signing-key'))).not.toContain(kid);
  expect((await keysAt(moved))[0]).toBe(kid);
  expect(await moved.sql('SELECT count(private_key)::integer FROM signing_keys')).toEqual([[{ count: 1 }]]);
});

it('publishes another site’s key, or retires its own on a backup’s word, only with --trust-keys', async () => {
  const [theirs, ours] = [await newSite(), await newSite()];
  const [[kid], [own]] = [await keysAt(theirs), await keysAt(ours)];
  const backup = await backUp(theirs, '--with-signing-key');
  expect(await restore(ours, backup)).toMatch(new RegExp(`${kid} is not published.*--trust-keys`));
  expect(await keysAt(ours)).toEqual([own, [own]]);
  await restore(ours, backup, '--trust-keys');
  expect(await keysAt(ours)).toEqual([own, [own, kid]]);
  expect(await ours.sql('SELECT count(private_key)::integer FROM signing_keys')).toEqual([[{ count: 1 }]]);

  await restore(theirs, await backUp(ours), '--trust-keys');
  await keysAt(theirs, { COWBELL_RETIRED_KEYS: own });
  expect(await restore(ours, await backUp(theirs))).toContain(`this site's key ${own} as retired`);
  expect(await keysAt(ours)).toEqual([own, [own, kid]]);
});

it('signs with the key file when there is no server, and makes no key without it', async () => {
  const site = await newSite();
  const env = { COWBELL_SIGNING_KEY_FILE: newKeyFile() };
  const server = await site.start(env);
  const [{ gameId }, kids] = [await server.register(), await kidsOf(server)];
  await server.stop();
  expect((await site.run(['replay', gameId]).exit).code).toBe(0);
  expect(await site.run(['export', gameId]).exit).toEqual(failure(/COWBELL_SIGNING_KEY_FILE/));
  const { receipt } = JSON.parse((await site.run(['export', gameId], env).fed()).stdout);
  expect([kidIn(receipt)]).toEqual(kids);
  expect(await site.sql('SELECT private_key FROM signing_keys')).toEqual([[{ private_key: null }]]);
});
