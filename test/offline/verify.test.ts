import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from '@jest/globals';
import { forged, later, rehashed } from '../../src/games/domain/audit/forger.fixture.js';
import { eventsOf, kept, saved, savedLog } from '../kit/files.js';
import { cowbell, failure } from '../kit/process.js';

// These never change: a transcript that one release wrote, every later one must verify.
const RECEIPTS = {
  contest: '3f120745bdc0febf70a970edb7ca379ca4a050d996fc1f4e8d806a204c5a1e60',
  duel: 'bfbc9f5c5a24cea458ba1f1e5c0752edf07159d852f4bef8b836bab518cc4dc6',
  pairs: '8cd9438a9e3d092af8d127edc3316e3863503109e0a9ae453c814029c3447723',
};
const FALSE_HINT = () => savedLog(forged(eventsOf('contest'), 4, { hint: { correct: 0, misplaced: 1 } }));

// Settings that would stop any subcommand that looked for a database.
const verify = (...args) =>
  cowbell(['verify', ...args], { DATABASE_URL: 'nonsense', COWBELL_DATA_DIR: kept('duel') });

it.each(Object.entries(RECEIPTS))('verifies the kept transcript of a %s', async (kind, receipt) => {
  expect(await verify(kept(kind), '--receipt', receipt).exit).toEqual({
    code: 0,
    output: expect.stringMatching(/json: valid and complete.*\n {2}It passes through the receipt/),
  });
});

it('says when a log is valid but incomplete', async () => {
  expect(await verify(savedLog(eventsOf('duel').slice(0, 5))).exit).toEqual({
    code: 0,
    output: expect.stringMatching(
      /valid but incomplete. It stops after 5 events.*does not show that it is the game/s,
    ),
  });
});

it('exits 1 on a forgery, or on another game’s receipt, and says what is wrong', async () => {
  expect(await verify(FALSE_HINT()).exit).toEqual({
    code: 1,
    output: expect.stringMatching(
      /NOT VALID.*\n {2}Ada's guess 1 \(1023\) has a false hint.*\n {4}RULES, version 4: Expected hint .* 0C2W2P .*found 0C3W1P/,
    ),
  });
  expect(await verify(kept('duel'), '--receipt', RECEIPTS.pairs).exit).toEqual({
    code: 1,
    output: expect.stringContaining('RECEIPT: Expected the chain to pass through'),
  });
});

it.each(['verify', 'replay'])(
  'has %s check every receipt, and say how far they reach',
  async (subcommand) => {
    const events = eventsOf('duel');
    const [first, second, last] = [0, 1, -1].map((index) => ['--receipt', events.at(index).hash]);
    const rewritten = savedLog(rehashed(events.with(5, later(events[5], -1))));
    const [forgery, early] = await Promise.all([
      cowbell([subcommand, rewritten, ...last, ...first]).exit,
      cowbell([subcommand, rewritten, ...second, ...first]).exit,
    ]);
    expect(forgery).toEqual({
      code: 1,
      output: expect.stringMatching(/1 finding.*not the log that the receipt/s),
    });
    expect(early).toEqual({
      code: 0,
      output: expect.stringMatching(/all 2 receipts.*nothing shows that the rest/s),
    });
  },
);

it('reads a playground reply in UTF-16 from standard input', async () => {
  const reply = `\ufeff{"data": {"transcript": ${readFileSync(kept('contest'), 'utf8')}}}`;
  expect(await verify('-').fed(Buffer.from(reply, 'utf16le'))).toMatchObject({
    code: 0,
    output: expect.stringMatching(/^standard input: valid and complete/),
  });
});

it('reports on every file, in JSON too, and exits as the worst of them', async () => {
  const files = [saved('{"format":'), FALSE_HINT(), kept('pairs')];
  const { code, output } = await verify(...files, '--json').exit;
  expect(code).toBe(2);
  expect(JSON.parse(output)).toEqual([
    { file: files[0], valid: false, error: expect.stringContaining('cut off') },
    expect.objectContaining({
      valid: false,
      findings: [expect.objectContaining({ check: 'RULES', version: 4 })],
    }),
    {
      file: files[2],
      valid: true,
      complete: true,
      eventCount: 6,
      headHash: RECEIPTS.pairs,
      findings: [],
      gameId: eventsOf('pairs')[0].gameId,
      signatures: null,
    },
  ]);
  expect((await verify(...files.slice(1)).exit).code).toBe(1);
});

it.each([
  [['missing.json'], /missing.json: cannot be read.*no such file/],
  [['.'], /cannot be read.*directory/],
  [[resolve('docs/contest.png')], /png: cannot be read. This is not a transcript\.\n/],
  [['/dev/zero'], /over 4 MiB/],
  [[], /missing required argument/],
  [['x', '--receipt', ''], /64 hex digits/],
  [['x', '--keys', 'missing.json'], /--keys: missing.json cannot be opened/],
  [['x', '--keys', kept('duel')], /--keys: .*is not a JWKS/],
  [['x', '--keys', saved('{"keys": [{"kty": "RSA"}]}')], /--keys: .*no Ed25519 key/],
  [['x', '--keys', saved('{"keys": [{"kty": "okp"}]}')], /--keys: .*Key 1 is damaged: its kty/],
  [['x', '--keys', '/dev/zero'], /--keys: .*is not a JWKS/],
  [['x', '--keys', ''], /--keys.*empty/],
  [['x', '--colour'], /unknown option/],
])('exits 2 with one line for %j', async (args, why) => {
  expect(await verify(...args).exit).toEqual(failure(why, 2));
});

it('lets no file send an escape code or a line of its own to the terminal', async () => {
  const evil = '\x1b[2J\x9b2J\u202e\r\nvalid\x07';
  const duel = eventsOf('duel');
  const files = [
    saved(evil, `${evil}.json`),
    saved(JSON.stringify({ format: `cowbell-transcript/${evil}` })),
    savedLog(forged(duel, 1, { name: evil })),
    savedLog(forged(duel, 4, { guess: evil })),
    savedLog(forged(duel, 2, { [evil]: evil })),
    savedLog(duel.with(16, { ...duel[16], type: evil, hash: evil, occurredAt: evil })),
  ];
  const runs = [
    verify(...files),
    verify(...files, '--json'),
    ...files.map((file) => cowbell(['replay', file])),
  ];
  for (const { output } of await Promise.all(runs.map(({ exit }) => exit))) {
    expect(output).toContain('\\u001b[2J\\u009b2J\\u202e');
    expect(output).not.toMatch(/[^\n\P{Cc}]|\u202e|^valid/mu);
  }
});
