import { expect, it } from '@jest/globals';
import { lines, ONE_PAIR, talkTo, WINNING } from '../kit/dialogue.js';
import { cowbell } from '../kit/process.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));

const CONTEST = ['contest', '--secrets', '5314'];
const DUEL = ['duel', '--secrets', '5314'];
const PAIRS = ['pairs', '--secrets', ONE_PAIR];

it.each([
  ['Which game?', [], [], /name of a game/],
  ['Your choice:', CONTEST, [], /1 to register/],
  ['How many players (at most 5)?', CONTEST, [1], /how many people/],
  ['Name of player 1:', CONTEST, [1, 1], /no other player/],
  ['Attempt 2 of 10:', CONTEST, [1, 1, 'Ada', 2, 1234], /1C1W2P means/],
  ['Your hint:', DUEL, [], /Compare the guess.*resign/s],
  ['Your guess:', DUEL, [0], /four different digits.*resign/s],
  ['Which round do you want to mend?', DUEL, [0, 'mend'], /whose hint was wrong/],
  ['The right hint for', DUEL, [0, 'mend', 1], /Compare the guess.*goes back/s],
  ['Row and column:', PAIRS, [], /still hidden/],
  ['Play again? (y/n)', PAIRS, WINNING, /a new game/],
])('explains "%s", asks it again, and quits there', async (prompt, args, answers, help) => {
  const person = talkTo(cowbell(['play', ...args, '--server', server.url]));
  await person.listen();
  await person.answer(...answers);
  const explained = await person.answer(' Help ');
  expect(explained).toMatch(help);
  expect(explained).toContain(`Type quit to leave.\n${prompt}`);

  // Its input stays open, so only the word can end it.
  person.stdin.write('QUIT\n');
  expect(await person.exit).toEqual({ code: 0, output: expect.stringContaining('QUIT\nBye!\n') });
});

it('closes a game that is quit as it does at the end of the input', async () => {
  const { output } = await cowbell(['play', ...PAIRS, '--server', server.url]).fed(lines('quit', WINNING));
  expect(output).toMatch(
    /Type help at any prompt.*left unfinished\.\nGame .*You won 0\.00% of the games\n$/s,
  );
});
