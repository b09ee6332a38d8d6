import { expect, it } from '@jest/globals';
import { asPlusMinus, hintFor } from '../../src/games/domain/hint.js';
import { SECRETS } from '../../src/games/domain/numbers.js';
import { gamesIn, lines, talkTo } from '../kit/dialogue.js';
import { withHttpProxies } from '../kit/http-proxy.js';
import { cowbell } from '../kit/process.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const proxyTo = withHttpProxies();

const duel = (...flags) =>
  talkTo(cowbell(['play', 'duel', '--server', server.url, '--secrets', '5314', ...flags]));
const guessIn = (said) => /guesses (\d{4})\.\nYour hint: $/.exec(said)?.[1] ?? '';
const truth = (number, guess) => asPlusMinus(hintFor(number, guess));

/** Gives true hints and wrong guesses for as long as it is asked for either. */
async function playOn(person, first, number) {
  let said = first;
  while (/Your (hint|guess): $/.test(said)) {
    said = await person.answer(guessIn(said) ? truth(number, guessIn(said)) : '1234');
  }
  return said;
}

it('never asks for the number, keeps both sides in view, and finds it', async () => {
  const person = duel('--name', 'Ada');
  const first = await person.listen();
  expect(first).toContain('Think of a number');
  const number = SECRETS.find((each) => each !== guessIn(first));
  const last = await playOn(person, first, number);

  const { code, output } = await person.exit;
  expect(code).toBe(0);
  const played = await server.duel(gamesIn(output)[0]);
  expect(played).toMatchObject({ winner: 'COMPUTER', playerNames: ['Ada'], rules: { level: 'PERFECT' } });
  expect(last.match(/^ +\d {2}.*/gm)).toEqual(
    played.computerGuesses.map(
      ({ round, guess }) =>
        `    ${round}  ${guess}  ${truth(number, guess)}${guess === number ? '' : '       1234  +1 -2'}`,
    ),
  );
  expect(last).toMatch(/The computer wins.*Receipt.*secret, 5314, matches its commitment.*Replay/s);
});

it('takes a level, and lets the person go first', async () => {
  const { code, output } = await duel('--level', 'Casual', '--first', 'player').fed(lines('0123', 5314));
  expect(code).toBe(0);
  expect(output).toMatch(/cannot be 0.*5314 {2}\+4 -0.*Congratulations, Player!/s);
  expect((await server.duel(gamesIn(output)[0])).rules).toMatchObject({
    level: 'CASUAL',
    firstToGuess: 'PLAYER',
  });
});

it('shows the suspect rounds of a contradiction, and goes on once one is mended', async () => {
  const person = duel();
  const opening = guessIn(await person.listen());
  const number = SECRETS.find((each) => truth(each, opening) === '+1 -2');
  const trouble = await playOn(person, await person.answer('0'), number);
  expect(trouble).toContain(`  Round 1: you gave ${opening} the hint +0 -0\n`);
  expect(trouble.match(/(?<=Round )\d(?=: you gave)/g)).toEqual(
    /for round ([^.]*)/.exec(trouble)?.[1]?.match(/\d/g),
  );

  for (const unclear of ['9', '1 2']) {
    expect(await person.answer(unclear)).toMatch(/Type the number of one round.*\nWhich round/);
  }
  expect(await person.answer('1')).toContain(`The right hint for ${opening}:`);
  const last = await playOn(person, await person.answer('+3 -1', '1C2P'), number);
  expect(person.output()).toContain('Round 1 now has +1 -2. A mended duel is not ranked.');
  expect(last).toContain('The computer wins: it found your number');
  const { computerGuesses } = await server.duel(gamesIn(last)[0]);
  expect(computerGuesses.map(({ hint }) => hint.plusMinus)).toEqual(
    computerGuesses.map(({ guess }) => truth(number, guess)),
  );
});

// After a hint of 0, a casual computer guesses four of the other six digits, of which at least two must be right.
it.each([
  ['by its round', [2, '+2']],
  ['by typing it again', ['+2']],
  ['after going back', ['', '+2']],
  ['after going back from another round', [1, '', '+2']],
])('lets the hint just given be mended %s, with no correction in the log', async (_way, mending) => {
  const { output } = await duel('--level', 'casual').fed(lines(0, 1234, 0, mending, 5314));
  const events = await server.events(gamesIn(output)[0]);
  expect(events.filter(({ type }) => /Answered|Corrected/.test(type)).map(({ data }) => data)).toEqual([
    { round: 1, hint: { correct: 0, misplaced: 0 } },
    { round: 2, hint: { correct: 2, misplaced: 0 } },
  ]);
  expect(output).toContain('Congratulations');
});

it('mends two hints together when neither agrees alone, and resigns', async () => {
  const answers = ['mend', 0, 1234, '+2', 'MEND', 1, '-4', 2, 0, 'resign'];
  const { output } = await duel('--level', 'casual').fed(lines(answers));
  expect(output).toMatch(/You have given no hint yet.*No number fits.*you gave up/s);
  const events = await server.events(gamesIn(output)[0]);
  expect(events.filter(({ type }) => type === 'HintsCorrected').map(({ data }) => data.corrections)).toEqual([
    [
      { round: 1, hint: { correct: 0, misplaced: 4 } },
      { round: 2, hint: { correct: 0, misplaced: 0 } },
    ],
  ]);
});

it('says when no more can be mended, and plays on', async () => {
  const mendings = Array.from({ length: 11 }, (_, time) => ['mend', 1, time % 2 ? '0' : '+1']);
  const { output } = await duel().fed(lines(0, ...mendings, 5314));
  expect(output).toMatch(/can be corrected 10 times.*\nYour guess: 5314.*Congratulations/s);
});

it('does not send on a number that was typed for a hint', async () => {
  const sent: unknown[] = [];
  const address = await proxyTo(server.url, async ({ variables }, pass, response) => {
    sent.push(variables.input?.hint);
    response.end(await pass());
  });
  const { output } = await cowbell(['play', 'duel', '--server', address]).fed(lines(5483, 0));
  expect(output).toMatch(/5483\nSay how many digits/);
  expect(sent.filter(Boolean)).toEqual(['0']);
});
