import { describe, expect, it } from '@jest/globals';
import { gamesIn, lines } from '../kit/dialogue.js';
import { cowbell } from '../kit/process.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));

async function play(input, ...flags) {
  const { code, output, stdout } = await cowbell(['play', 'contest', '--server', server.url, ...flags]).fed(
    input,
  );
  expect({ code, output }).toEqual({ code: 0, output: stdout });
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  return stdout;
}

const misses = (count) => Array<string>(count).fill('1234');
const hintsIn = (output) => output.match(/\dC\dW\dP/g);

describe('the menu', () => {
  it('has four options, of which the last says Bye!', async () => {
    const output = await play(lines(4, 1));
    expect(output.match(/^\d.*/gm)).toEqual([
      '1. Register the number of players and their names',
      '2. Start the game',
      '3. Show the ranking',
      '4. Quit',
    ]);
    expect(output).toMatch(/\nBye!\n$/);
  });

  it('says what to do first, and what it cannot take', async () => {
    const output = await play(lines(2, 3, 0, 5, 'one', '', '1 2', 1, 1, 'Ada', 3, 4));
    expect(output.match(/Choose option 1 first/g)).toHaveLength(2);
    expect(output.match(/from 1 to 4\.\nYour choice:/g)).toHaveLength(5);
    expect(output).toMatch(/- {2}Ada +0 +- {2}waiting\n.*Choose option 2 first/);
  });

  it('explains a bad count or name, and asks for that one again', async () => {
    const longest = 'Ada Augusta King, née Byron 👩‍👩‍👧👍';
    const names = ['', `${longest}!`, longest, longest.toUpperCase(), 'Gr\x1b[2Jace', '  Grace   Hopper '];
    const output = await play(lines(1, 6, 0, -1, 1.5, 2, names));
    expect(output.match(/There can be 1 to 5 players.*\nHow many/g)).toHaveLength(4);
    expect(
      [...output.matchAll(/^(A name .*?|.* is already playing)[.,].*\nName of player (\d)/gm)].map(
        ([, , seat]) => seat,
      ),
    ).toEqual(['1', '1', '2', '2']);
    expect(output).toContain('at most 30 characters');
    expect(output).toContain(`Registered: ${longest} and Grace Hopper.`);
  });
});

describe('a contest', () => {
  const game = [1, 2, 'Ada', '山田太郎', 2, 1234, 1123, 123, '0123', 5314, ...misses(10), 3, 4];

  it('shows each secret, calls its player, and hints at every valid guess but a last miss', async () => {
    const output = await play(lines(game), '--secrets', '5314,7092');
    expect(output).toMatch(
      /Ada is 5314\.\s+Ada, it is your turn.*山田太郎 is 7092\.\s+山田太郎, it is your turn/s,
    );
    expect(hintsIn(output)).toEqual(['1C1W2P', '4C0W0P', ...Array<string>(9).fill('0C3W1P')]);
    expect(output.match(/Not counted\. .*\nAttempt 2 of 10/g)).toHaveLength(3);
    expect(output).toContain('Congratulations, Ada! You found 5314 in 2 attempts.');
    expect(output).toMatch(/Attempt 10 of 10: 1234\s+Sorry, 山田太郎, .* The secret was 7092\./);
    expect(output).not.toMatch(/any key/);
    expect(output).toMatch(
      /\nRank {2}Name {6}Attempts +Time {2}Result\n {3}1 {2}Ada {14}2 +\d+\.\d{3} s {2}solved\n {3}2 {2}山田太郎 {8}10 +\d+\.\d{3} s {2}failed\n/,
    );

    const [gameId] = gamesIn(output);
    const { headHash, turns } = await server.contest(gameId);
    expect(turns.map(({ attempts }) => attempts.length)).toEqual([2, 10]);
    expect(output).toContain(
      lines(
        `Receipt  ${headHash}`,
        'Checked  The secret of Ada, 5314, matches its commitment.',
        'Checked  The secret of 山田太郎, 7092, matches its commitment.',
      ),
    );
    const [, replay = ''] = /^Replay +(?:npx )?cowbell (.*)/m.exec(output) ?? [];
    expect((await cowbell(replay.split(' ')).fed()).output).toMatch(/Ada guesses 1234.*valid and complete/s);
  });

  it.each([
    ['CRLF and a byte-order mark', `\ufeff${game.join('\r\n')}\r\n`],
    ['no last line end, and stray spaces', game.map((answer) => ` ${answer}\t`).join('\n')],
    ['wide digits', lines(game).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)))],
  ])('is the same with %s', async (_way, input) => {
    const output = await play(input, '--secrets', '5314, 7092');
    expect(hintsIn(output)).toHaveLength(11);
    expect(output).toMatch(/Registered: Ada and 山田太郎\..*in 2 attempts.*Sorry.*Bye!/s);
  });

  it('is played again by the same players, and ranked anew', async () => {
    const flags = ['--name', 'Ada', '--name', 'Grace', '--seed', 'cowbell'];
    const output = await play(lines(2, 2049, 1234, 2875, 3, 2, 1234, 2049, 2875, 3), ...flags);
    expect(new Set(gamesIn(output)).size).toBe(2);
    expect(output.match(/(?<=^ +\d {2})\w+ +\d/gm)?.map((row) => row.replace(/ +/, ' '))).toEqual([
      'Ada 1',
      'Grace 2',
      'Grace 1',
      'Ada 2',
    ]);
  });

  it('is a real, ranked game with --no-check, and is left unfinished at the end of the input', async () => {
    const output = await play(lines(2), '--name', 'Ada', '--no-check');
    expect(output).not.toContain('secret');
    expect(output).toMatch(/Attempt 1 of 10: \n\nThis game is left unfinished/);
    expect(await server.contest(gamesIn(output)[0])).toMatchObject({ ranked: true, status: 'IN_PROGRESS' });
  });

  it('seats no more players than --secrets has secrets for', async () => {
    const output = await play(lines(1, 3, 1, 'Ada', 2, 5314), '--secrets', '5314,7092');
    expect(output).toMatch(/enough for 2 players, not 3.*Congratulations/s);
  });

  it('refuses a line that is too long, or not UTF-8, and goes on', async () => {
    const input = Buffer.from(lines(1, 1, 'Ren\xe9', 'Ada', 2, '1'.repeat(2 ** 21), 5314), 'latin1');
    expect(await play(input, '--secrets', '5314')).toMatch(
      /not UTF-8.*at most 4096 characters.*in 1 attempt\./s,
    );
  });
});
