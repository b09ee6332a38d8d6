import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { forged } from '../../src/games/domain/audit/forger.fixture.js';
import { newSigner } from '../../src/receipts/signing.fixture.js';
import { dealing, expectAccessible, intercept, withDevices } from '../kit/browser.js';
import { saved } from '../kit/files.js';
import { follow, gameIdOf, guess, hears, press, region, sees } from '../kit/page.js';
import { cowbell } from '../kit/process.js';
import { jwksOf, kidsOf, rewriting } from '../kit/signing.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const open = withDevices();
const newSite = withSites();
const OTHER_GUESS = { guess: '6789', hint: { correct: 0, misplaced: 0 } };

const verdict = (page, title) =>
  page.getByRole('region', { name: `Verdict: ${title}`, exact: true }).waitFor();
const signatures = (page) => region(page, 'Signatures');
const verify = async (file, server) =>
  cowbell(['verify', file, '--keys', saved(JSON.stringify(await jwksOf(server)))]).exit;

async function playing(server, ...guesses) {
  const page = await open(
    server,
    '/',
    dealing(server, 'RegisterPlayers', { names: ['Ada'], secrets: ['5314'] }),
  );
  await press(page, 'Play contest');
  for (const [index, digits] of guesses.entries()) await guess(page, index + 1, digits);
  return page;
}

const hasKept = (page, count) =>
  until(async () => {
    const kept = await page.evaluate(`localStorage['cowbell:evidence:${gameIdOf(page)}']`);
    return kept && JSON.parse(kept).events.length === count;
  });

async function downloaded(page, button = 'Download my evidence') {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return download.path();
}

async function checking(server, file) {
  const page = await open(server, '/transcript');
  await page.locator('input[type=file]').setInputFiles(file);
  return page;
}

it('checks signatures on plain HTTP, and gives evidence that holds on any site after the game is erased', async () => {
  const [site, elsewhere] = [await newSite(), await newSite()];
  const [server, other] = [await site.start(), await elsewhere.start()];
  const page = await playing(server, '1234', '5314');
  await sees(page, 'The site signed it.');
  expect(await page.evaluate('crypto.subtle')).toBeUndefined();
  await follow(page, 'Verify');
  await sees(signatures(page), /This site, cowbell.test:\d+, signed the whole log, in 6 receipts/);
  await sees(signatures(page), 'This device has known the key since');
  await expectAccessible(page);
  expect((await verify(await downloaded(page, 'Download transcript'), server)).code).toBe(0);

  await site.run(['erase', gameIdOf(page)]).exit;
  await page.reload();
  await sees(page, 'This game has been deleted');
  const file = await downloaded(page);
  await expectAccessible(page);
  expect(await verify(file, server)).toMatchObject({
    code: 0,
    output: expect.stringContaining('valid and complete'),
  });
  expect((await verify(file, other)).code).toBe(1);

  const here = await checking(server, file);
  await verdict(here, 'Valid and complete');
  await sees(signatures(here), 'The site publishes this key, but this device has not seen it in play.');
  const there = await checking(other, file);
  await verdict(there, 'Valid and complete, signed with another key');
  await sees(there, 'cowbell verify FILE --keys ADDRESS');
  await sees(signatures(there), "A key that is not this site's signed the whole log");
  await sees(signatures(there), (await kidsOf(server))[0]);

  await follow(page, 'Check it');
  await verdict(page, 'Valid and complete');
  await page.getByText('Evidence kept on this device').click();
  await expectAccessible(page);
});

it('has evidence of a game that is erased in the middle of play', async () => {
  const site = await newSite();
  const server = await site.start();
  const page = await playing(server, '1234');
  await hasKept(page, 3);
  await site.run(['erase', gameIdOf(page)]).exit;
  await sees(page, 'This game has been deleted');
  expect(await verify(await downloaded(page), server)).toMatchObject({
    code: 0,
    output: expect.stringMatching(/stops after 3 events.*signed this log up to its last event/s),
  });
});

it('drops the oldest evidence when it has too much, and keeps that game’s seat and hashes', async () => {
  const server = await (await newSite()).start();
  const page = await playing(server, '1234');
  const old = gameIdOf(page);
  await page.goto('/');
  await page.evaluate(
    `localStorage['cowbell:evidence:${old}'] = JSON.stringify({ events: [], receipts: ['x'.repeat(1_500_000)] })`,
  );
  await press(page, 'Play pairs');
  await hears(page, 'Turn any card.');
  await hasKept(page, 1);
  const names = (await page.evaluate('Object.keys(localStorage)')).filter((name) => name.endsWith(old));
  expect(names.sort()).toEqual([`cowbell:keys:${old}`, `cowbell:receipts:${old}`]);
});

it('shows that the site signed two histories when it rewrites a game that the device saw only part of', async () => {
  const site = await newSite();
  const server = await site.start();
  const page = await playing(server, '1234');
  const gameId = gameIdOf(page);
  await hasKept(page, 3);
  const { hostToken: token } = JSON.parse(await page.evaluate(`localStorage['cowbell:keys:${gameId}']`));
  await page.goto('/transcript');
  await server.guess({ gameId, token }, '5314');
  const { events } = await server.transcript(gameId);
  await server.stop();
  await site.sql(...rewriting(forged(events, 3, OTHER_GUESS)));
  const again = await site.start({ PORT: new URL(server.url).port });

  await page.goto(`/games/${gameId}/verify`);
  await sees(region(page, 'Verdict: Not valid'), 'The site has signed two histories of this game');
  const file = await downloaded(page);
  expect(JSON.parse(readFileSync(file, 'utf8')).events).toEqual(events.slice(0, 3));
  expect(await verify(file, again)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/1 finding.*two histories.*signed this log up to its last event/s),
  });
  const third = await checking(again, file);
  await sees(region(third, 'Verdict: Not valid'), 'The site has signed two histories');
  await hears(third, '3 of 3');
});

it('offers no rewritten log as evidence of a game for which it has only unsigned receipts', async () => {
  const server = await (await newSite()).start();
  const page = await playing(server, '1234', '5314');
  await sees(page, 'The site signed it.');
  const gameId = gameIdOf(page);
  await page.goto('/transcript');
  await page.evaluate(`localStorage.removeItem('cowbell:evidence:${gameId}')`);
  await intercept(page, server, 'Transcript', async (_request, pass) => {
    const { format, events } = (await pass()).data.transcript;
    return { data: { transcript: { format, events: forged(events, 3, OTHER_GUESS) } } };
  });
  await page.goto(`/games/${gameId}/verify`);
  await verdict(page, 'Not valid');
  expect(await region(page, 'My evidence').count()).toBe(0);
});

it('does not take a forger’s key for the site’s, whatever id it claims', async () => {
  const server = await (await newSite()).start();
  const { gameId, host } = await server.playing();
  for (const digits of ['1234', '5314']) await server.guess(host, digits);
  const transcript = await server.library.transcript(gameId);
  const [forger, events] = [newSigner(), forged(transcript.events, 3, OTHER_GUESS)];
  const fake = { ...transcript, events, receipt: forger.sign(events.at(-1)), jwks: forger.jwks };
  const claimed = { keys: [{ ...forger.jwks.keys[0], kid: (await kidsOf(server))[0] }] };
  const unchecked = await checking(server, saved(JSON.stringify({ ...fake, jwks: claimed })));
  await sees(signatures(unchecked), 'This page does not have that key');

  const page = await checking(server, saved(JSON.stringify(fake)));
  await verdict(page, 'Valid and complete, signed with another key');
  await sees(signatures(page), 'anyone can make one');
  await page.getByLabel('Have a receipt').fill(fake.receipt);
  await hears(page, 'The chain passes through this receipt.');
  await verdict(page, 'Valid and complete, signed with another key');
  await page.getByLabel('Have a receipt').fill(transcript.receipt);
  await sees(region(page, 'Verdict: Not valid'), "Not every key that signed them is this site's");
});

it('fails a game whose receipts have false signatures', async () => {
  const server = await (await newSite()).start();
  const page = await playing(server);
  await intercept(page, server, 'SubmitGuess', async (_request, pass) => {
    const reply = await pass();
    reply.data.reply.game.receipt = reply.data.reply.game.receipt.replace(/[^.]+$/, 'A'.repeat(86));
    return reply;
  });
  await guess(page, 1, '5314');
  await hears(page, 'Well done');
  await follow(page, 'Verify');
  await sees(region(page, 'Verdict: Not valid'), 'A receipt has a false signature.');
});

it('warns of a key that the device has not seen until it is accepted, and says that the old one is withdrawn', async () => {
  const site = await newSite();
  const first = await site.start();
  const page = await playing(first, '5314');
  await sees(page, 'The site signed it.');
  expect(await page.getByText('has not seen before').count()).toBe(0);
  const [COWBELL_RETIRED_KEYS] = await kidsOf(first);
  const oldKeys = saved(JSON.stringify(await jwksOf(first)));
  await first.stop();
  const second = await site.start({ PORT: new URL(first.url).port, COWBELL_RETIRED_KEYS });

  await page.goto(`${page.url()}/verify`);
  await hears(page, new RegExp(`has not seen before.*${(await kidsOf(second))[0]}`));
  await sees(signatures(page), 'A former key of this site signed the whole log');
  await expectAccessible(page);
  expect((await cowbell(['verify', await downloaded(page), '--keys', oldKeys]).exit).code).toBe(0);

  await press(page, 'Accept the new key');
  await page.route('**/jwks.json', (route) => route.abort());
  await page.reload();
  await verdict(page, 'Valid and complete');
  await sees(signatures(page), 'keys could not be fetched');
  await sees(signatures(page), 'A former key of this site');
  expect(await page.getByText('has not seen before').count()).toBe(0);
});
