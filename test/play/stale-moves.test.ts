import { expect, it } from '@jest/globals';
import { gamesIn, lines, ONE_PAIR } from '../kit/dialogue.js';
import { withHttpProxies } from '../kit/http-proxy.js';
import { cowbell } from '../kit/process.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const proxyTo = withHttpProxies();

/** Plays while another holder of the token gets in first, once: with the same mutation, but for these changes. */
async function overtaken(mutation, changes, args, answers) {
  let isDue = true;
  const address = await proxyTo(server.url, async ({ query, variables }, pass, response) => {
    if (isDue && query.includes(`${mutation}(`)) {
      isDue = false;
      await server.ask(query, { input: { ...variables.input, ...changes, commandId: 'first' } });
    }
    response.end(await pass());
  });
  const { code, output } = await cowbell(['play', ...args, '--server', address]).fed(lines(answers));
  expect(code).toBe(0);
  expect(output.match(/that move was dropped/g)).toHaveLength(1);
  return { output, gameId: gamesIn(output)[0] };
}

const CONTEST = ['contest', '--name', 'Ada', '--name', 'Grace', '--secrets', '5314,7092'];
const DUEL = ['duel', '--secrets', '5314', '--level', 'casual'];

it('drops a guess, shows the attempt that it had not seen, and counts on from there', async () => {
  const { output, gameId } = await overtaken('submitGuess', { guess: '1234' }, CONTEST, [2, 9876, 5314]);
  expect(output).toMatch(/9876\n.*dropped\.\n {2}1234 {2}1C1W2P\nAttempt 2 of 10: 5314/);
  const { turns } = await server.contest(gameId);
  expect(turns[0].attempts.map(({ guess }) => guess)).toEqual(['1234', '5314']);
});

it('calls the next player if the turn has ended meanwhile', async () => {
  const { output } = await overtaken('submitGuess', { guess: '5314' }, CONTEST, [2, 9876, 7092]);
  expect(output).toMatch(/dropped\.\n {2}5314 {2}4C0W0P\n.*Congratulations, Grace/s);
});

it('drops a hint, and asks for the guess that the duel now awaits', async () => {
  const { output, gameId } = await overtaken('answerDuelGuess', { hint: '+1' }, DUEL, [0, 5314]);
  expect(output).toMatch(/dropped\..*\+1 -0.*Your guess: 5314.*Congratulations/s);
  expect(output).not.toContain('Which round');
  expect((await server.duel(gameId)).computerGuesses.map(({ hint }) => hint.plusMinus)).toEqual(['+1 -0']);
});

it('does not give a refused hint again once its correction has been dropped', async () => {
  const corrections = [{ round: 1, hint: '-4' }];
  const answers = [0, 1234, 0, 1, '-4'];
  const { output, gameId } = await overtaken('correctDuelHints', { corrections }, DUEL, answers);
  expect(output).toMatch(/dropped\.\n\nRound 2: the computer guesses/);
  expect((await server.duel(gameId)).computerGuesses[1].hint).toBeNull();
});

it('drops a cell, and shows the board as it is', async () => {
  const pairs = ['pairs', '--secrets', ONE_PAIR];
  const { output, gameId } = await overtaken('revealCell', { column: 0 }, pairs, ['0 1', '4 4']);
  expect(output).toMatch(/dropped\..*0 \| {3}1 {2}-1 .*as it stands now.*Congratulations/s);
  expect(await server.pairs(gameId)).toMatchObject({ outcome: 'WON', guessesLeft: 4 });
});
