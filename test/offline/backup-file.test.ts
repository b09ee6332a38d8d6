import { existsSync, readFileSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { BadBackup, readBackup, writeBackup } from '../../src/admin/backup-format.js';
import { linesOf } from '../../src/cli/backup-file.js';
import { mutationsOf, RUNS } from '../../src/games/domain/fuzz.fixture.js';
import { MOST_CHANGES, MOST_ENTRANTS, MOST_JOINS } from '../../src/tournaments/domain/entrants.js';
import { MOST_ROUNDS } from '../../src/tournaments/domain/rounds.js';
import * as step from '../../src/tournaments/domain/tournament.fixture.js';
import { oneTo } from '../kit/client.js';
import { kept, saved } from '../kit/files.js';
import { cowbell, failure } from '../kit/process.js';

const TEXT = readFileSync('test/releases/0.1.0/backup.ndjson', 'utf8');
const LINES = TEXT.trim().split('\n');

async function gamesIn(lines) {
  const games: unknown[] = [];
  for await (const game of readBackup(lines)) games.push(game);
  return games;
}
const GAMES = await gamesIn(Readable.from(LINES));

it.each([
  ['with CRLF and a byte order mark', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['with blank lines, and no last newline', `\n${LINES.join(' \n\n')}`],
  ['by PowerShell', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['gzipped', gzipSync(TEXT)],
])('reads a backup that was saved %s', async (_, contents) => {
  expect(GAMES).toHaveLength(6);
  expect(await gamesIn(linesOf(saved(contents)))).toEqual(GAMES);
});

it.each([
  ['is empty', '', /It is empty/],
  ['lacks its last line', LINES.slice(0, -1).join('\n'), /cut short, after line 7/],
  ['lacks a game', LINES.toSpliced(2, 1).join('\n'), /damaged at line 3/],
  ['has another salt', TEXT.replace(/("openings":.*?"salt":")./, '$1x'), /damaged at line 2/],
  ['goes on after its end', TEXT + TEXT, /damaged at line 9/],
  ['is gzipped and cut short', gzipSync(TEXT).subarray(0, -9), /compression is damaged/],
  ['is a transcript', readFileSync(kept('duel')), /not a Cowbell backup/],
  ['has no end of line', Buffer.alloc(21 * 2 ** 20, 'x'), /line that is too long/],
  ['is a newer release’s', TEXT.replace('backup/1', 'backup/3'), /newer release. Upgrade/],
])('refuses a file that %s, before it opens a database', async (_, contents, why) => {
  const file = saved(contents);
  expect(await cowbell(['restore', file, '--data-dir', `${file}.folder`]).exit).toEqual(
    failure(new RegExp(`${why.source}.*No game was changed`)),
  );
  expect(existsSync(`${file}.folder`)).toBe(false);
});

it('reads back the longest tournament that the rules allow', async () => {
  const entrants = oneTo(MOST_JOINS);
  const seated = entrants.slice(-MOST_ENTRANTS);
  const { history } = step.given(
    entrants.map((each) => [step.join(`${each}`), ...(seated.includes(each) ? [] : [step.remove(each)])]),
    oneTo(MOST_CHANGES).map((each) => step.rename(MOST_JOINS, `Name ${each}`)),
    oneTo(MOST_ROUNDS).map((round) => step.wholeRound(round, ...seated.map((each) => step.turn(each)))),
  );
  const name = '😀'.repeat(300);
  const log = {
    events: history.map(({ event }) =>
      'name' in event.data ? { ...event, data: { ...event.data, name } } : event,
    ),
    sealed: history.map(() => ({
      metadata: { playerId: step.TOURNAMENT_ID },
      correlationId: 'r'.repeat(128),
      causationId: `${step.TOURNAMENT_ID}/10000`,
    })),
  };
  const file = saved(await buffer(writeBackup(1, Readable.from([log]))));
  expect(await gamesIn(linesOf(file))).toMatchObject([{ events: { length: history.length } }]);
  expect(statSync(file).size).toBeGreaterThan(16 * 2 ** 20);
});

it('refuses any damage, or gives the same games', () =>
  fc.assert(
    fc.asyncProperty(mutationsOf([TEXT]), async (text) => {
      const games = await gamesIn(Readable.from(text.split('\n'))).catch((error: unknown) => error);
      if (!(games instanceof BadBackup)) expect(games).toEqual(GAMES);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 5 },
  ));
