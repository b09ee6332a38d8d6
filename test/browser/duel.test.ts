import { expect, it } from '@jest/globals';
import { fitting } from '../../src/rules/candidates.js';
import { asCwp, hintFor } from '../../src/rules/hint.js';
import { SECRETS } from '../../src/rules/numbers.js';
import { dealing, expectAccessible, withDevices } from '../kit/browser.js';
import { button, confirm, gameIdOf, guess, hears, press, rowsOf, sees } from '../kit/page.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

const picker = (page) => page.getByRole('group', { name: 'Your hint for' });
const pick = (page, hint) => picker(page).getByRole('button', { name: hint }).click();
const computer = (page) => page.getByRole('group', { name: "The computer's guesses" });

async function duelling() {
  const page = await open(server, '/', dealing(server, 'StartDuel', { name: 'Ada', computerSecret: '5314' }));
  await press(page, 'Play duel');
  await hears(page, 'Think of a number.');
  return page;
}

/** Answers the computer, and makes a guess that misses. */
async function playRound(page, round, hint) {
  await pick(page, hint);
  await guess(page, round, '1234');
  await hears(page, '1234: 1 correct, 2 misplaced, 1 wrong. The computer guesses');
}

it('offers only the hints that are possible, and counts the numbers left, until the computer wins', async () => {
  const page = await duelling();
  await expectAccessible(page);
  const watcher = await open(server, page.url());

  for (let round = 1; ; round++) {
    const { computerGuesses, candidatesLeft } = await server.duel(gameIdOf(page));
    const asked = computerGuesses.at(-1).guess;
    const left = fitting(SECRETS, computerGuesses.slice(0, -1));
    const offered = await picker(page).getByRole('button', { disabled: false }).allTextContents();
    expect(new Set(offered)).toEqual(new Set(left.map((number) => asCwp(hintFor(number, asked)))));
    await sees(computer(page), new RegExp(`^${candidatesLeft.toLocaleString('en')} numbers? left`));
    if (asked === '7062') break;
    await playRound(page, round, asCwp(hintFor('7062', asked)));
  }
  await pick(page, '4C0W0P');
  await hears(page, 'The computer wins. It found the number first. Its own number was 5314.');
  await hears(watcher, 'The computer wins.');
  expect((await rowsOf(computer(watcher))).at(-1)).toBe('7062 4C0W0P');
  await expectAccessible(watcher);
});

it('is won by keyboard alone', async () => {
  const page = await duelling();
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await guess(page, 1, '5314');
  await hears(page, 'Ada wins! Found 5314 in 1 guess.');
  await sees(page, 'Checked in this browser: fair play');
  expect((await server.duel(gameIdOf(page))).computerGuesses[0].hint.cwp).toBe('1C2W1P');
});

it('does not take the second tap on Guess for the hint that appears in its place', async () => {
  const page = await duelling();
  await pick(page, '0C3W1P');
  await page.getByRole('textbox', { name: 'Guess 1' }).fill('1234');
  await press(page, 'Guess');
  await picker(page).getByRole('button', { disabled: false }).last().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await pick(page, '1C2W1P');
  await page.getByRole('textbox', { name: 'Guess 2' }).waitFor();
  expect((await server.duel(gameIdOf(page))).computerGuesses[1].hint.cwp).toBe('1C2W1P');
});

it('shows a mended hint and an answer that are waiting for the server', async () => {
  const page = await duelling();
  await playRound(page, 1, '0C3W1P');
  await page.context().setOffline(true);
  const mend = page.getByRole('button', { name: 'Mend round 1' });
  await mend.click();
  await pick(page, '0C2W2P');
  await pick(page, '1C2W1P');
  await sees(page, 'Sending…');
  await sees(mend, '0C2W2P');
  await page.context().setOffline(false);
  await page.getByRole('textbox', { name: 'Guess 2' }).waitFor();
  expect((await server.duel(gameIdOf(page))).computerGuesses.map(({ hint }) => hint.cwp)).toEqual([
    '0C2W2P',
    '1C2W1P',
  ]);
});

it('mends a slip in place, and holds back a hint that contradicts the others until they are mended too', async () => {
  const page = await duelling();
  await playRound(page, 1, '0C3W1P');
  await pick(page, '1C2W1P');
  await page.getByRole('textbox', { name: 'Guess 2' }).waitFor();
  const stored = async () => (await server.duel(gameIdOf(page))).computerGuesses;
  const mend = (round) => page.getByRole('button', { name: `Mend round ${round}` });

  // Two hints that agree with each other, while neither agrees with the other round's slip.
  const [first, second] = await stored();
  const clue = ({ guess }, number) => ({ guess, hint: hintFor(number, guess) });
  const number = SECRETS.find(
    (each) =>
      ![first.guess, second.guess].includes(each) &&
      fitting(SECRETS, [clue(first, each), second]).length === 0,
  );
  const truth = [first, second].map((round) => asCwp(clue(round, number).hint));

  await mend(1).click();
  await pick(page, truth[0]);
  await hears(page, 'No number fits these hints yet.');
  await expectAccessible(page);
  await press(page, 'Leave the hints as they were');
  await sees(mend(1), '0C3W1P');

  await mend(1).click();
  await pick(page, truth[0]);
  await mend(2).click();
  await pick(page, truth[1]);
  const left = fitting(SECRETS, [clue(first, number), clue(second, number)]).length;
  await sees(computer(page), new RegExp(`^${left} numbers? left`));
  await sees(mend(2), truth[1]);
  expect((await stored()).map(({ hint }) => hint.cwp)).toEqual(truth);

  await confirm(page, 'Resign');
  await hears(page, 'Ada resigned.');
  expect(await button(page, 'Play again').isVisible()).toBe(true);
});
