import { expect, it } from '@jest/globals';
import { expectAccessible, withDevices } from '../kit/browser.js';
import { button, follow, guess, hears, isInView, press, region, rowsOf, sees } from '../kit/page.js';
import { wholeContest, wholeDuel, wholePairs } from '../kit/plays.js';
import { withServer } from '../kit/site.js';
import { finishDuel } from '../kit/solver.js';

let server;
withServer((started) => (server = started));
const open = withDevices();

const replayOf = ({ gameId }) => open(server, `/games/${gameId}/replay`);
const lastRowOf = (page, name) => page.getByRole('group', { name }).getByRole('listitem').last();

/** Where each kind of move is drawn. */
const MOVES = {
  GuessSubmitted: (page, { seat }) => lastRowOf(page, `${'ABC'.charAt(seat - 1)}'s board`),
  ComputerGuessed: (page) => lastRowOf(page, "The computer's guesses"),
  PlayerAnswered: (page) => lastRowOf(page, "The computer's guesses"),
  PlayerGuessed: (page) => lastRowOf(page, "The player's guesses"),
  CellRevealed: (page, { row, column }) => page.locator('.playing-card').nth(5 * row + column),
};

it('steps through a contest by slider, arrow keys and events, and keeps its place over a reload', async () => {
  const page = await replayOf(await wholeContest(server));
  const ada = page.getByRole('group', { name: "Ada's board" });
  await hears(page, '12 of 12 The contest is over.');

  await page.getByRole('slider').fill('4');
  await hears(page, '4 of 12 Ada guesses 1234: 1C1W2P.');
  expect(await rowsOf(ada)).toEqual(['1234 1C1W2P']);
  await page.keyboard.press('ArrowRight');
  await hears(page, '5 of 12');
  expect(await rowsOf(ada)).toEqual(['1234 1C1W2P', '5314 4C0W0P']);

  await page.reload();
  await hears(page, '5 of 12');
  await page.keyboard.press('ArrowLeft');
  await hears(page, '4 of 12');
  await page.getByRole('list', { name: 'Events' }).getByText('A contest opens').click();
  await hears(page, '1 of 12');
  expect([await rowsOf(ada), await page.getByRole('group', { name: "Alan's board" }).count()]).toEqual([
    [],
    0,
  ]);
});

it('charts each finished turn, with the skill, luck and best guess of the server’s own review', async () => {
  const { gameId } = await wholeContest(server);
  const page = await replayOf({ gameId });
  for (const [seat, name] of [
    [1, 'Ada'],
    [2, 'Grace'],
  ]) {
    await press(region(page, 'Analysis'), name);
    const reviews = await server.review(gameId, seat);
    await page
      .getByRole('img', {
        name: `Numbers left: 4536, then ${reviews.map((each) => each.candidatesAfter).join(', then ')}`,
        exact: true,
      })
      .waitFor();
    for (const [index, review] of reviews.entries()) {
      const [left, skill, luck, best] = await page
        .getByRole('row')
        .nth(index + 1)
        .getByRole('cell')
        .allTextContents();
      expect([left, best]).toEqual([
        review.candidatesAfter.toLocaleString('en'),
        skill === '100%' ? review.guess : review.bestGuess,
      ]);
      expect(parseInt(skill)).toBe(Math.floor((100 * review.expectedBits) / review.bestExpectedBits + 1e-6));
      expect(Math.abs(luck - (review.actualBits - review.expectedBits))).toBeLessThanOrEqual(0.05);
    }
  }
  await expectAccessible(page);
});

it('shows a duel’s hint as it was before it was mended, and pairs card by card', async () => {
  const duel = await replayOf(await wholeDuel(server));
  const computer = duel.getByRole('group', { name: "The computer's guesses" });
  await duel.getByRole('slider').fill('3');
  await hears(duel, 'Ada answers +1 -2.');
  expect((await rowsOf(computer))[0]).toMatch(/ \+1 -2$/);
  await press(duel, 'Last event');
  await hears(duel, 'Ada wins.');
  expect((await rowsOf(computer))[0]).toMatch(/ \+1 -1$/);
  await expectAccessible(duel);

  const pairs = await replayOf(await wholePairs(server));
  await pairs.getByRole('slider').fill('3');
  await hears(pairs, 'Ada reveals row 0, column 2');
  expect(await pairs.getByRole('img', { name: 'hidden' }).count()).toBe(23);
  await expectAccessible(pairs);
});

it('follows a game that is still being played, and analyses a turn only once it has ended', async () => {
  const game = await server.playing();
  const page = await replayOf(game);
  await hears(page, '2 of 2');
  await server.guess(game.host, '1234');
  await hears(page, '3 of 3 Ada guesses 1234');
  await sees(page, 'Guesses are analysed once their turn has ended.');
  await server.guess(game.host, '5314');
  await page.getByRole('table').waitFor();
  expect(await page.getByRole('rowheader').allTextContents()).toEqual(['1234', '5314']);
});

it('opens the analysis on one’s own turn, by name, also while only another’s has ended', async () => {
  const game = await server.register({ secrets: ['5314'], rules: { order: 'SIMULTANEOUS', maxAttempts: 1 } });
  const page = await open(server, `/games/${game.gameId}#invite=${game.inviteCode}`);
  await page.getByLabel('Your name').fill('Grace');
  await page.keyboard.press('Enter');
  const start = page.getByRole('button', { name: /^Start/ });
  await start.waitFor();
  await server.start(game.host, { seat: 1 });
  await server.guess(game.host, '5314', { seat: 1 });

  await page.goto(`/games/${game.gameId}/replay`);
  await sees(page, 'Analysis for Grace');
  await sees(page, 'Guesses are analysed once their turn has ended.');
  const watcher = await replayOf(game);
  await sees(watcher, 'Analysis for Ada');

  await page.goBack();
  await start.click();
  await guess(page, 1, '1234');
  await follow(page, 'Review');
  await sees(page, 'Analysis for Grace');
  await page.getByRole('table').waitFor();
  expect(await page.getByRole('rowheader').allTextContents()).toEqual(['1234']);
});

it('says how a last miss is scored, of the turn that the address names', async () => {
  const { gameId } = await wholeContest(server);
  const page = await open(server, `/games/${gameId}/replay?seat=2`);
  const note = page.getByText('It is scored by the hint that it would have got.');
  await sees(page, 'Analysis for Grace');
  await note.waitFor();
  await press(region(page, 'Analysis'), 'Ada');
  await page.getByRole('rowheader', { name: '5314' }).waitFor();
  expect(await note.count()).toBe(0);
});

it('marks the current event and guess in forced colours', async () => {
  const page = await replayOf(await wholeContest(server));
  await page.emulateMedia({ forcedColors: 'active' });
  await page.getByRole('rowheader', { name: '1234' }).getByRole('button').click();
  await hears(page, 'Ada guesses 1234');
  const framed = (items) =>
    items.evaluateAll((all) =>
      all.flatMap((each, index) =>
        each.ownerDocument.defaultView.getComputedStyle(each).borderLeftWidth === '0px' ? [] : [index + 1],
      ),
    );
  expect(await framed(page.getByRole('list', { name: 'Events' }).getByRole('button'))).toEqual([4]);
  expect(await framed(page.locator('tbody tr'))).toEqual([1]);
});

it.each([
  [375, 553],
  [667, 375],
])('keeps each move and the buttons in view at %i × %i', async (width, height) => {
  const contest = await server.register({
    names: ['A', 'B', 'C'],
    seed: 's',
    rules: { order: 'SIMULTANEOUS' },
  });
  for (const player of contest.players) await server.start(player);
  for (const guess of ['1234', '1235', '1236', '1237', '1238', '1239'])
    for (const player of contest.players) await server.guess(player, guess);
  const duel = await server.startDuel({ seed: 's' });
  await finishDuel(server, duel, '9876', '1023');

  for (const game of [contest, duel, await wholePairs(server)]) {
    const page = await replayOf(game);
    await page.setViewportSize({ width, height });
    await press(page, 'First event');
    for (const { version, type, data } of (await server.events(game.gameId)).slice(1)) {
      await page.keyboard.press('ArrowRight');
      await hears(page, new RegExp(`^${version} of`));
      const move = MOVES[type]?.(page, data) ?? page.getByRole('slider');
      const seen = [await isInView(move), await isInView(button(page, 'Next event'))];
      expect([type, version, ...seen]).toEqual([type, version, true, true]);
    }
  }
});

it('names the player’s own guess as the best when no other was better', async () => {
  const { gameId, host } = await server.playing();
  await server.guess(host, '5314');
  expect((await server.review(gameId, 1))[0].bestGuess).not.toBe('5314');
  const page = await open(server, `/games/${gameId}/replay`);
  await page.getByRole('row', { name: /^5314 1 100% \S+ 5314$/ }).waitFor();
});
