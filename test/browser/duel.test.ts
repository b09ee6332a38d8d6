import { expect, it } from '@jest/globals';
import { fitting } from '../../src/games/domain/candidates.js';
import { asPlusMinus, hintFor } from '../../src/games/domain/hint.js';
import { SECRETS } from '../../src/games/domain/numbers.js';
import { dealing, expectAccessible, slowNetwork, stallNetwork, withDevices } from '../kit/browser.js';
import {
  button,
  compose,
  confirm,
  copied,
  gameIdOf,
  guess,
  hears,
  pick,
  press,
  rowsOf,
  sees,
} from '../kit/page.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

const picker = (page) => page.getByRole('group', { name: 'Your hint for' });
const computer = (page) => page.getByRole('group', { name: "The computer's guesses" });

async function duelling(input = {}) {
  const page = await open(
    server,
    '/',
    dealing(server, 'StartDuel', { name: 'Ada', computerSecret: '5314', ...input }),
  );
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
    expect(new Set(offered)).toEqual(new Set(left.map((number) => asPlusMinus(hintFor(number, asked)))));
    await sees(computer(page), new RegExp(`^${candidatesLeft.toLocaleString('en')} numbers? left`));
    if (asked === '7062') break;
    await playRound(page, round, asPlusMinus(hintFor('7062', asked)));
  }
  await pick(page, '+4 -0');
  await expectAccessible(page);
  await press(page, 'Yes, that is my number');
  await hears(page, "The computer wins. It found Ada's number, 7062. The computer's number was 5314.");
  await hears(watcher, 'The computer wins.');
  expect((await rowsOf(computer(watcher))).at(-1)).toBe('7062 +4 -0');
  await expectAccessible(watcher);
});

it('is won by keyboard alone', async () => {
  const page = await duelling();
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await guess(page, 1, '5314');
  await hears(page, "Ada wins! Found the computer's number, 5314, in 1 guess.");
  await sees(page, 'Checked in this browser: every answer was true. The site signed it.');
  expect((await server.duel(gameIdOf(page))).computerGuesses[0].hint.plusMinus).toBe('+1 -1');
  expect(await copied(page, 'Copy result')).toContain('\n🟢🟢🟢🟢 +4 -0\n');
});

it('lets the person move first, still tells them to think of a number, and takes typed hints', async () => {
  const page = await duelling({ rules: { firstToGuess: 'PLAYER' } });
  await sees(page, 'This game does not count: the computer does not move first.');
  await guess(page, 1, '1234');
  await hears(page, 'The computer guesses');
  await page.keyboard.type('+3 -1\n');
  await hears(page, 'the fourth cannot be misplaced');
  await page.keyboard.type('+0 -0\n');
  await guess(page, 2, '1354');
  await hears(page, '1354: 2 correct, 2 misplaced, 0 wrong. The computer guesses');
  await page.keyboard.type('+0 -0\n');
  await hears(page, 'No number fits that and your earlier hints.');
  await compose(page, '＋１ー２');
  await page.keyboard.press('Enter');
  await hears(page, 'left. Your guess.');
  expect((await rowsOf(computer(page))).map((row) => row.slice(5))).toEqual(['+0 -0', '+1 -2']);
});

it('asks before a hint that ends the duel, as when Guess is tapped again on a slow network', async () => {
  const page = await duelling();
  await page.setViewportSize({ width: 375, height: 553 });
  await slowNetwork(page);
  await pick(page, '+0 -1');
  await page.keyboard.type('1234');
  await page.getByText('Sending…').waitFor({ state: 'hidden' });
  await page.getByRole('textbox', { name: 'Guess 1' }).waitFor();
  const { x, y, width, height } = await button(page, 'Guess').boundingBox();
  const tap = () => page.mouse.click(x + width / 2, y + height / 2);
  await tap();
  await picker(page).waitFor();
  await tap();
  await sees(page.getByRole('dialog'), 'Then the computer wins.');
  await tap();
  await press(page, 'Keep playing');

  await page.getByRole('button', { name: 'Mend round 1' }).click();
  await page.keyboard.type('+4\n\n');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await hears(page, 'Choose the right hint for round 1.');
  expect(await server.duel(gameIdOf(page))).toMatchObject({ awaiting: 'ANSWER', version: 5 });
});

it('marks the hint that is being mended, shows its help over an old refusal, and leaves on Escape', async () => {
  const page = await duelling();
  await pick(page, '+0 -1');
  await guess(page, 1, '1123');
  await hears(page, 'No digit may be repeated');
  await page.getByRole('button', { name: 'Mend round 1' }).click();
  await sees(page, 'Choose the right hint for round 1.');
  expect(await page.getByText('No digit may be repeated').count()).toBe(0);
  expect(await picker(page).getByRole('button', { pressed: true }).allTextContents()).toEqual(['+0 -1']);
  await page.keyboard.press('Escape');
  await page.getByRole('textbox', { name: 'Guess 1' }).waitFor();

  const resume = await stallNetwork(page);
  await confirm(page, 'Resign');
  await sees(page, 'Your resignation is on the way.');
  expect(await button(page, 'Guess').count()).toBe(0);
  resume();
  await hears(page, "Ada resigned. The computer's number was 5314.");
});

it('does not take the second tap on Guess for the hint that appears in its place', async () => {
  const page = await duelling();
  await pick(page, '+0 -1');
  await page.getByRole('textbox', { name: 'Guess 1' }).fill('1234');
  await press(page, 'Guess');
  await picker(page).getByRole('button', { disabled: false }).last().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await pick(page, '+1 -1');
  await hears(page, 'left. Your guess.');
  expect((await server.duel(gameIdOf(page))).computerGuesses[1].hint.plusMinus).toBe('+1 -1');
});

it('shows a mended hint and an answer that are waiting for the server', async () => {
  const page = await duelling();
  await playRound(page, 1, '+0 -1');
  await page.context().setOffline(true);
  const mend = page.getByRole('button', { name: 'Mend round 1' });
  await mend.click();
  await pick(page, '+0 -2');
  await pick(page, '+1 -1');
  await sees(page, 'Sending…');
  await sees(mend, '+0 -2');
  await page.context().setOffline(false);
  await hears(page, 'left. Your guess.');
  expect((await server.duel(gameIdOf(page))).computerGuesses.map(({ hint }) => hint.plusMinus)).toEqual([
    '+0 -2',
    '+1 -1',
  ]);
});

it('mends a slip in place, and holds back a hint that contradicts the others until they are mended too', async () => {
  const page = await duelling();
  await playRound(page, 1, '+0 -1');
  await pick(page, '+1 -1');
  await hears(page, 'left. Your guess.');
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
  const truth = [first, second].map((round) => asPlusMinus(clue(round, number).hint));

  await mend(1).click();
  await pick(page, truth[0]);
  await hears(page, 'No number fits these hints yet.');
  await expectAccessible(page);
  await press(page, 'Leave the hints as they were');
  await sees(mend(1), '+0 -1');

  await mend(1).click();
  await pick(page, truth[0]);
  await mend(2).click();
  await pick(page, truth[1]);
  const left = fitting(SECRETS, [clue(first, number), clue(second, number)]).length;
  await sees(computer(page), new RegExp(`^${left} numbers? left`));
  await sees(mend(2), truth[1]);
  expect((await stored()).map(({ hint }) => hint.plusMinus)).toEqual(truth);

  await confirm(page, 'Resign');
  await hears(page, 'Ada resigned.');
  expect(await button(page, 'Play again').isVisible()).toBe(true);
});
