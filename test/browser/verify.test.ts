import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { forged } from '../../src/games/domain/audit/forger.fixture.js';
import { dealing, expectAccessible, intercept, withDevices } from '../kit/browser.js';
import { eventsOf, kept, saved, savedLog } from '../kit/files.js';
import { follow, gameIdOf, guess, hears, press, region, sees } from '../kit/page.js';
import { wholeContest } from '../kit/plays.js';
import { cowbell } from '../kit/process.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

const verdict = (page, title) => region(page, `Verdict: ${title}`).waitFor();
const checks = (page) => page.getByRole('list', { name: 'Checks' });
const outcomes = async (page) =>
  (await checks(page).getByRole('heading').allTextContents()).map(
    (title) => /Passed|Failed|Not shown/.exec(title)?.[0],
  );
const choose = (page, file) => page.locator('input[type=file]').setInputFiles(file);

async function opening(file) {
  const page = await open(server, '/transcript');
  await choose(page, file);
  return page;
}

/** Drops a file on the page, as from the desktop. */
async function drop(page, file) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

/** Ada guesses 1234, and then the secret. */
async function played(before?) {
  const page = await open(server, '/', async (device) => {
    await dealing(server, 'RegisterPlayers', { names: ['Ada'], secrets: ['5314'] })(device);
    await before?.(device);
  });
  await press(page, 'Play contest');
  await guess(page, 1, '1234');
  await guess(page, 2, '5314');
  await hears(page, 'Well done');
  return page;
}

it('audits a game in the browser against the receipts that it kept, and gives its transcript', async () => {
  const page = await played();
  await page.goto(`${page.url()}/verify`);
  await verdict(page, 'Valid and complete');
  expect(await outcomes(page)).toEqual(['Passed', 'Passed', 'Passed', 'Passed']);
  const { headHash, turns } = await server.contest(gameIdOf(page));
  await sees(checks(page), `SHA-256(${turns[0].secret.salt}:5314) = ${turns[0].secret.commitment}`);
  await sees(checks(page), /passes through the [4-6] receipts .* holds the 2 answers/);
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download transcript')]);
  expect((await cowbell(['verify', await download.path(), '--receipt', headHash]).exit).code).toBe(0);

  const stranger = await open(server, page.url());
  await verdict(stranger, 'Valid and complete');
  expect(await outcomes(stranger)).toEqual(['Passed', 'Passed', 'Passed', 'Not shown']);
});

it.each([
  ['a game’s page', (gameId) => open(server, `/games/${gameId}/verify`)],
  ['a file', async (gameId) => opening(savedLog((await server.transcript(gameId)).events))],
])('counts pasted receipts towards the verdict on %s', async (_where, audit) => {
  const { gameId } = await wholeContest(server);
  const hashes = (await server.events(gameId)).map(({ hash }) => hash);
  const page = await audit(gameId);
  const paste = (...receipts) => page.getByLabel('Have a receipt').fill(receipts.join(' '));
  await sees(
    region(page, 'Verdict: Valid and complete'),
    'does not show that it is the game that was played',
  );

  await paste('0'.repeat(64), hashes[0]);
  await sees(region(page, 'Verdict: Not valid'), 'This is not the log that the receipt was given for');
  expect(await outcomes(page)).toEqual(['Passed', 'Passed', 'Passed', 'Failed']);
  await expectAccessible(page);

  await paste(hashes.at(-1).slice(1));
  await verdict(page, 'Receipt not checked');
  await paste(hashes[1]);
  await sees(region(page, 'Verdict: Valid and complete'), 'The receipts stop at event 2');
  await paste('', hashes.at(-1).toUpperCase(), hashes[0]);
  await hears(page, 'The chain passes through all of these receipts.');
  expect(await region(page, 'Verdict: Valid and complete').textContent()).not.toContain('receipt');
});

it('catches a server that rewrites the game into another legal one, by its receipts alone', async () => {
  const rewrite = (page) =>
    intercept(page, server, 'Transcript', async (_, pass) => {
      const { transcript } = (await pass()).data;
      const events = forged(transcript.events, 3, { guess: '6789', hint: { correct: 0, misplaced: 0 } });
      return { data: { transcript: { ...transcript, events } } };
    });
  const page = await played(rewrite);
  await follow(page, 'This game failed its check: see why');
  await verdict(page, 'Not valid');
  expect(await outcomes(page)).toEqual(['Passed', 'Passed', 'Passed', 'Failed']);
  await sees(checks(page), 'This is not the log that the receipt was given for');
  await sees(checks(page), "for Ada's guess 1234, but the log has no such move.");
});

it('catches a server that logs the true hint but shows a false one', async () => {
  const page = await played((device) =>
    intercept(device, server, 'SubmitGuess', async (_, pass) => {
      const reply = await pass();
      reply.data.reply.game.turns[0].attempts[0].hint.misplaced = 0;
      return reply;
    }),
  );
  await follow(page, 'Verify');
  await sees(
    region(page, 'Verdict: Not valid'),
    "This device was shown 1C3W0P for Ada's guess 1234, but the log says 1C1W2P.",
  );
});

it('vouches only for what the device saw while the game was being played', async () => {
  const { gameId, host } = await server.playing();
  const page = await open(server, `/games/${gameId}`);
  await sees(page, '0 of 10 attempts used');
  await page.goto('/transcript');
  await server.guess(host, '5314');
  await page.goto(`/games/${gameId}/verify`);
  await verdict(page, 'Valid and complete');
  await sees(checks(page), /the 1 receipt .* the 0 answers/);
  await sees(region(page, 'Verdict'), 'The receipts stop at event 2');
});

it('calls a game in progress valid so far, and an earlier copy of a game too', async () => {
  const live = await open(server, `/games/${(await server.playing()).gameId}/verify`);
  await verdict(live, 'Valid so far');
  expect(await outcomes(live)).toEqual(['Passed', 'Not shown', 'Not shown', 'Passed']);

  const page = await played();
  await drop(page, savedLog((await server.transcript(gameIdOf(page))).events.slice(0, 3)));
  await verdict(page, 'Valid so far');
});

it.each(['contest', 'duel', 'pairs'])(
  'verifies and replays a dropped %s, asking the server nothing',
  async (kind) => {
    const page = await open(server, '/transcript');
    const asked: string[] = [];
    page.on('request', (request) => request.method() === 'POST' && asked.push(request.postData()));
    await sees(page, 'Drop a transcript here');
    await drop(page, kept(kind));
    await verdict(page, 'Valid and complete');
    const { length } = eventsOf(kind);
    await page.keyboard.press('ArrowLeft');
    await hears(page, `${length - 1} of ${length}`);
    expect(asked).toEqual([]);
  },
);

it('names the false hint in a forged transcript whose hashes were all recomputed, and replays up to it', async () => {
  const events = eventsOf('contest');
  const { version } = events.filter(({ type }) => type === 'GuessSubmitted')[1];
  const page = await open(server);
  await sees(page, 'Guess the number.');
  await drop(page, savedLog(forged(events, version, { hint: { correct: 0, misplaced: 4 } })));
  await verdict(page, 'Not valid');
  expect(await outcomes(page)).toEqual(['Not shown', 'Not shown', 'Failed', 'Not shown']);
  await sees(region(page, 'Verdict'), /^Ada's guess 2 \(\d{4}\) has a false hint: the log says 0C0W4P, but/);
  await checks(page).getByText('Details').click();
  await sees(checks(page), new RegExp(`Event ${version}\\. Expected hint .* but found 0C0W4P`));
  await sees(page, `Event ${version} is at fault, so the replay stops here.`);
  await hears(page, `${version - 1} of ${version - 1}`);
  await expectAccessible(page);
});

it('reads a file as people save it, and says why it cannot read one', async () => {
  const text = readFileSync(kept('duel'), 'utf8');
  const page = await opening(saved(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')));
  await verdict(page, 'Valid and complete');

  for (const [contents, why] of [
    [text.slice(0, 900), 'may have been cut off'],
    [readFileSync('docs/contest.png'), /This is not a transcript\.$/],
    ['', 'It is empty.'],
    [readFileSync('web/index.html'), /This is not a transcript\.$/],
    [' '.repeat(5_000_000), 'It is over 4 MiB'],
  ]) {
    await choose(page, saved(contents));
    await hears(page, why);
    expect(await region(page, 'Verdict').count()).toBe(0);
  }
  await expectAccessible(page);

  await choose(page, savedLog(forged(eventsOf('pairs'), 1, { rules: { maxGuesses: 1e9 } })));
  await verdict(page, 'Not valid');
  await sees(page, 'there is nothing to replay');
});

it('fails a true receipt on a changed transcript, though the file has that receipt already', async () => {
  const transcript = await server.library.transcript((await wholeContest(server)).gameId);
  transcript.events[2].data.guess = '6789';
  const page = await opening(saved(JSON.stringify(transcript)));
  await verdict(page, 'Not valid');
  await page.getByLabel('Have a receipt').fill(transcript.receipt);
  await hears(page, 'Not valid with this receipt.');
});
