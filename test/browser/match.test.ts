import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { cutNetwork, expectAccessible, slowNetwork, withDevices } from '../kit/browser.js';
import { fact, joinOn } from '../kit/class.js';
import { oneTo } from '../kit/client.js';
import { saved } from '../kit/files.js';
import { makeMove, startMatch, WITH_GAMES } from '../kit/matches.js';
import { button, confirm, follow, gameIdOf, hears, press, region, sees, tabTo } from '../kit/page.js';
import { cowbell } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { enter } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

const [newSite, device] = [withSites(), withDevices()];
const MARKUP = '<img src=x>';

const phone = (server, address?) =>
  device(server, address, (page) => page.setViewportSize({ width: 320, height: 640 }));
const story = (page) => page.getByRole('log', { name: 'The story so far' });
const diceOn = async (page) => {
  await page.locator('.own-view[aria-busy=false]').waitFor();
  return (await region(page, 'Only you can see').getByRole('listitem').allTextContents()).join(' ');
};
async function bid(page, count, face) {
  await hears(page, 'Your move.');
  await page.getByLabel('Count').fill(`${count}`);
  await page.getByLabel('Face').fill(`${face}`);
  await page.keyboard.press('Enter');
}
async function guessWord(page, word) {
  await hears(page, 'Your move.');
  await page.getByRole('textbox', { name: 'Word' }).fill(word);
  await page.keyboard.press('Enter');
}
async function secretOf(site, gameId) {
  const [[{ json }]] = await site.sql(
    `SELECT sealed -> 'notes' -> 'deal' ->> 'json' AS json FROM events WHERE game_id = '${gameId}' AND type = 'MatchStarted'`,
  );
  return JSON.parse(json);
}

it('is played by three phones and watched by a fourth, through a reload, a cut network and a restart', async () => {
  const site = await newSite();
  const first = await site.start(WITH_GAMES);
  const ada = await phone(first);
  await ada.getByLabel('Your name').fill('Ada');
  expect(
    await ada.evaluate(
      "performance.getEntriesByType('resource').filter(({ name }) => /match-screen/.test(name)).length",
    ),
  ).toBe(0);
  await press(region(ada, "Liar's dice"), 'Play with friends');
  await hears(ada, 'Waiting for 1 more player.');
  const invite = await ada.getByRole('textbox', { name: 'Invite link' }).inputValue();
  const [ben, eve] = [await phone(first, invite), await phone(first, invite)];
  for (const [page, name] of [
    [ben, 'Ben'],
    [eve, MARKUP],
  ]) {
    await page.getByLabel('Your name').fill(name);
    await press(page, 'Join');
    await hears(page, 'Waiting for Ada to start.');
  }
  await sees(region(ada, 'Seats'), MARKUP);
  await expectAccessible(ada);
  const watcher = await phone(first, `/games/${gameIdOf(ada)}`);
  await tabTo(ada, button(ada, 'Start the match'));

  await bid(ada, 2, 9);
  await sees(ada.locator('.field', { hasText: 'Face' }), /Too big/);
  await bid(ada, 10, 3);
  await hears(ada, 'There are only 9 dice.');
  expect(await ada.getByLabel('Count').inputValue()).toBe('10');
  await expectAccessible(ada);
  await bid(ada, 1, 3);
  await sees(story(watcher), 'Ada bids 1 × 3.');
  const hands = [await diceOn(ada), await diceOn(ben), await diceOn(eve)];
  expect(await region(watcher, 'Only you can see').count()).toBe(0);

  await cutNetwork(ben);
  await bid(ben, 2, 3);
  await hears(ben, 'kept until the server is back');
  await first.stop();
  const server = await site.start({ ...WITH_GAMES, PORT: new URL(first.url).port });
  await ben.unrouteAll();
  await ben.reload();
  await slowNetwork(eve);
  await hears(eve, 'Your move.');
  await button(eve, 'Call').dblclick();
  await sees(story(watcher), `${MARKUP} calls. The dice are ${hands.join(', ')}`);

  await confirm(ben, 'Resign');
  for (const page of [ada, watcher]) await sees(story(page), 'Ben resigns.');
  await sees(ada, 'its chain and its seed hold');
  const { events } = await server.transcript(gameIdOf(ada));
  expect(events.flatMap(({ data }) => data.move ?? [])).toEqual(['bid', 'bid', 'call']);
  expect(await watcher.locator('img[src=x]').count()).toBe(0);
  await expectAccessible(ada);

  await follow(ada, 'Verify');
  await sees(region(ada, 'Verdict: The chain and the seed hold'), "any verdict on those is the server's");
  await sees(ada, 'The server played the match again, and found no fault.');
  await follow(ada, 'Replay');
  await ada.getByRole('slider').fill('6');
  await until(async () => (await story(ada).textContent()).endsWith('Ada bids 1 × 3.'));
  await expectAccessible(ada);
});

it('has a daily for the word game, with its own table and streak', async () => {
  const site = await newSite();
  const server = await site.start(WITH_GAMES);
  const page = await phone(server);
  await press(region(page, 'Five letters'), "Today's daily");
  await guessWord(page, 'zz');
  await sees(page.locator('.field'), 'Type five letters.');
  await guessWord(page, 'zzzzz');
  await sees(story(page), 'ZZZZZ');
  await guessWord(page, 'zzzzz');
  await sees(page.locator('.field'), 'You have tried zzzzz already.');
  await follow(page, 'Cowbell');
  await press(page, 'Go on with the daily');
  await hears(page, 'Your move.');
  await guessWord(page, await secretOf(site, gameIdOf(page)));
  await hears(page, 'You scored 5 points.');
  await sees(fact(page, 'Day streak'), '1');

  await follow(page, 'See the table');
  await sees(page.getByRole('list', { name: 'Everyone' }), '5 points');
  await expectAccessible(page);
  await page.getByRole('list', { name: 'Everyone' }).getByRole('link').click();
  await sees(fact(page, 'Best streak'), '1');
  await page.getByLabel('The daily of').selectOption('Bulls and Cows');
  await sees(fact(page, 'Best streak'), '0');
  await follow(page, 'Cowbell');
  await sees(region(page, 'Five letters'), 'Your streak is 1 day.');
  await expectAccessible(page);
});

it('runs two rounds of the word game for a class of thirty, with a CSV and a transcript that are right', async () => {
  const site = await newSite();
  const server = await site.start(WITH_GAMES);
  const organiser = await device(server, '/tournaments');
  await organiser.getByLabel('Tournament name').fill('Class 7b');
  await organiser.getByLabel('Game').selectOption('Five letters');
  await press(organiser, 'Create tournament');
  const code = await organiser.locator('.join-code').textContent();
  const tournamentId = gameIdOf(organiser);
  const projector = await device(server, `/tournaments/${tournamentId}/projector`);
  const ada = await joinOn(await phone(server), code, 'Ada');
  await sees(region(ada, 'How to play'), 'Find the word in six tries.');
  const others = await Promise.all(oneTo(29).map((each) => enter(server, code, `Pupil ${each}`)));

  for (const round of [1, 2]) {
    await press(organiser, `Open round ${round}`);
    await press(ada, `Play round ${round}`);
    await hears(ada, 'Your move.');
    await ada.getByRole('timer').waitFor();
    await guessWord(ada, await secretOf(site, gameIdOf(ada)));
    await sees(fact(ada, `Round ${round} points`), '6');
    for (const pupil of others) {
      const as = { gameId: (await pupil.library.playRoundMatch({ tournamentId, round })).match.gameId };
      await startMatch(pupil, as);
      for (const word of ['zzzzz', await secretOf(site, as.gameId)])
        await makeMove(pupil, as, 'guess', { word });
    }
    await sees(projector, '30 of 30 have played');
    await confirm(organiser, `Close round ${round}`);
  }
  await confirm(organiser, 'Finish tournament');
  await sees(projector.getByRole('list', { name: 'Podium' }), '12 points');

  const downloaded = async (name) => {
    const [download] = await Promise.all([organiser.waitForEvent('download'), press(organiser, name)]);
    return readFileSync(await download.path(), 'utf8');
  };
  const rows = (await downloaded('Download CSV')).trim().split('\r\n');
  expect([rows.length, rows[1], rows[30]]).toEqual([
    31,
    expect.stringMatching(/^1,Ada,12,\d+,6,6,/),
    expect.stringMatching(/,10,\d+,5,5,/),
  ]);
  const file = saved(await downloaded('Download the signed transcript'));
  expect(await cowbell(['verify', file], WITH_GAMES).exit).toEqual({
    code: 0,
    output: expect.stringMatching(/valid and complete.*60 games in 2 scored rounds.* 12 .* Ada\n/s),
  });
  await ada.goto('/transcript');
  await ada.locator('input[type=file]').setInputFiles(file);
  await sees(region(ada, 'Verdict: The rules were not checked'), 'word, version 1');
}, 240_000);
