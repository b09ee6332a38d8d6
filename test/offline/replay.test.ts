import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { forged } from '../../src/games/domain/audit/forger.fixture.js';
import { eventsOf, kept, savedLog } from '../kit/files.js';
import { cowbell, failure } from '../kit/process.js';
import { until } from '../kit/until.js';

it.each([
  [
    'contest',
    [
      '  2     0:01.1  Alan "T" joins, in seat 5.',
      'Ada guesses 1023: 0C2W2P.',
      'Ada solves it in 5 attempts and 3.6 s. The secret was 5341.',
      'Zoë guesses 8631: a miss, and the last attempt.',
      '山田 🐄 runs out of time.',
      'The host forfeits the turn of =1+1.',
      '3. Alan "T", abandoned',
    ],
  ],
  [
    'duel',
    [
      'Zoë answers +2 -2. 6 numbers still fit.',
      'Zoë corrects round 1 to +2 -0.',
      "The computer's number was 8270.",
    ],
  ],
  [
    'pairs',
    ['row 0, column 1: 7, for free.', '0 |  -1   7  22  -1  -1', '22, a match.', '4 |   4  24  10  18  25'],
  ],
])('tells a %s, all at once through a pipe', async (kind, lines) => {
  const { code, output } = await cowbell(['replay', kept(kind)]).exit;
  expect(code).toBe(0);
  for (const line of [...lines, 'valid and complete']) expect(output).toContain(line);
});

it('takes a line for each step', async () => {
  const replay = cowbell(['replay', kept('duel'), '--step']);
  replay.stdin.write('\n\r\n');
  await until(() => replay.output().includes('Zoë answers'));
  const { code, output } = await replay.fed('q\n');
  expect([code, output.trim().split('\n').length]).toEqual([0, 3]);
});

it('keeps the players’ pace, at any speed', async () => {
  const slow = cowbell(['replay', kept('pairs'), '--speed', '0.0001']);
  const fast = await cowbell(['replay', '-', '--speed', '100']).fed(readFileSync(kept('pairs')));
  await until(() => slow.output());
  expect((await slow.stop()).output).toMatch(/^.*Ada starts.*\n$/);
  expect(fast.output).toContain('Ada wins');
});

it('tells a forged game only as far as it is true', async () => {
  const { code, output } = await cowbell(['replay', savedLog(forged(eventsOf('contest'), 4, { seat: 9 }))])
    .exit;
  expect(code).toBe(1);
  expect(output).toMatch(/Ada starts\.\n\n.*NOT VALID.*\n.*\n {4}RULES, version 4/);
});

it('gives the verdict on a forged game also to someone who stops before the fault', async () => {
  const forgery = savedLog(forged(eventsOf('pairs'), 6, { outcome: 'LOST' }));
  expect(await cowbell(['replay', forgery, '--step']).fed('q\n')).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^.*Ada starts.*\n\n.*NOT VALID/),
  });
});

it('checks a receipt', async () => {
  const replay = (kind) => cowbell(['replay', kept('pairs'), '--receipt', eventsOf(kind)[1].hash]).exit;
  expect(await replay('pairs')).toEqual({ code: 0, output: expect.stringContaining('passes through') });
  expect(await replay('duel')).toEqual({ code: 1, output: expect.stringMatching(/Ada wins.*RECEIPT/s) });
});

it('says so when it is given neither an id nor a file', async () => {
  expect(await cowbell(['replay', 'c720add2']).exit).toEqual(
    failure(/neither a game's id nor a transcript/, 2),
  );
});
