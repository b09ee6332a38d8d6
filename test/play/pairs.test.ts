import { expect, it } from '@jest/globals';
import { gamesIn, lines, LOSING, ONE_PAIR, WINNING } from '../kit/dialogue.js';
import { cowbell } from '../kit/process.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));

async function play(input, flags = ['--secrets', ONE_PAIR], env = {}) {
  const { code, output, stdout } = await cowbell(
    ['play', 'pairs', '--server', server.url, ...flags],
    env,
  ).fed(input);
  expect({ code, output }).toEqual({ code: 0, output: stdout });
  return stdout;
}

it('prints its banner first, as text, and then the hidden board', async () => {
  const env = { COWBELL_BANNER: 'From the environment|CS 101' };
  expect(await play('', [], env)).toMatch(/^From the environment\nCS 101\n\n/);
  const output = await play('', ['--banner', 'Ada Lovelace | 1815|\x1b[2J'], env);
  expect(output).toMatch(/^Ada Lovelace\n1815\n\\u001b\[2J\n\n/);
  expect(output).toContain(
    lines(
      '      0   1   2   3   4',
      '  +--------------------',
      [0, 1, 2, 3, 4].map((row) => `${row} |  -1  -1  -1  -1  -1`),
    ),
  );
});

it('asks for coordinates until they are valid, at no cost', async () => {
  const bad = ['', '1', '12', '1 2 3', 'a b', '1.5 2', '5 0', '0 -1', '99999999999 0', '0 0'];
  const output = await play(lines('0 0', bad, '0,1', ' 0 , 2 ', '(0, 3)', '０，４', '4\t4'));
  expect(output.match(/Type a row and a column.*\nRow and column:/g)).toHaveLength(7);
  expect(output.match(/(off the board|already shown)\. .*\nRow and column:/g)).toHaveLength(3);
  expect(output).toContain('0 |   1   2   3   4   5\n1 |  -1');
  expect(await server.pairs(gamesIn(output)[0])).toMatchObject({ outcome: 'WON', guessesLeft: 0 });
});

it.each([
  ['50.00', 2, [...WINNING, 'maybe', 'y', ...LOSING, 'N', 'y']],
  ['66.67', 3, [...WINNING, 'YES', ...LOSING, 'y', ...WINNING]],
  ['100.00', 2, [...WINNING, 'y', '0 0']],
  ['0.00', 1, []],
])(
  'offers another game, and on leaving says that %s%% of the finished ones were won',
  async (share, games, answers) => {
    const output = await play(lines(answers));
    expect(gamesIn(output)).toHaveLength(games);
    expect(output.split('\n').slice(-2)).toEqual([`You won ${share}% of the games`, '']);
  },
);

it('deals by a seed, and ends with the whole board and its proof', async () => {
  const output = await play(lines('0 0', '0 4'), ['--seed', 'cowbell', '--name', 'Ada']);
  expect(output).toMatch(/Congratulations, Ada.*whole board was:.*0 \| {3}1 {3}7 {2}22 {3}8 {3}1\n/s);
  const { headHash } = await server.pairs(gamesIn(output)[0]);
  expect(output).toContain(`Receipt  ${headHash}\nChecked  The secret board matches its commitment.\nReplay`);
});
