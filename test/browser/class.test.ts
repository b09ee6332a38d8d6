import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from '@jest/globals';
import { expectAccessible, slowNetwork, withDevices } from '../kit/browser.js';
import { dialog, fact, joinOn, organise, solve } from '../kit/class.js';
import { saved } from '../kit/files.js';
import { confirm, follow, guess, hears, press, region, sees } from '../kit/page.js';
import { withSites } from '../kit/site.js';
import { scored } from '../kit/tournaments.js';

const [newSite, device] = [withSites(), withDevices()];
const MARKUP = '<img src=x> =Eve';

const rowOf = (page, name) => region(page, 'Standings').getByRole('listitem').filter({ hasText: name });
// The pace of a person. Nothing that is asserted depends on it.
const pause = () => setTimeout(2000);
const join = async (server, code, name) => joinOn(await device(server), code, name);

async function downloaded(page, name, extension) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  expect(download.suggestedFilename()).toMatch(new RegExp(`^Class .*7b.*\\.${extension}$`));
  return readFileSync(await download.path(), 'utf8');
}

it('runs a class from the first code to the podium, through reloads, a sleeping phone and a restart', async () => {
  const site = await newSite();
  const first = await site.spawn();
  const { page: organiser, code } = await organise(await device(first));
  await sees(organiser, 'Save your key');
  const [projector] = await Promise.all([
    organiser.context().waitForEvent('page'),
    follow(organiser, 'Open the projector'),
  ]);
  await sees(region(projector, 'How to join'), code);

  const ada = await device(first, '/', slowNetwork);
  await follow(ada, 'Enter a code');
  await ada.getByLabel('Code').fill('ZZZZ ZZZZ');
  await ada.getByLabel('Your name').fill('Ada');
  await press(ada, 'Join');
  await hears(ada, 'No tournament has that code');
  await expectAccessible(ada);
  await ada.getByLabel('Code').fill(code.toLowerCase().replace('-', ' '));
  await press(ada, 'Join');
  await hears(ada, 'You are in');
  await pause();
  const eve = await join(first, code, MARKUP);
  await sees(region(projector, 'Entrants'), MARKUP);
  for (const page of [organiser, ada]) await expectAccessible(page);

  await press(organiser, 'Open round 1');
  await sees(organiser, 'Yet to play (2)');
  await projector.getByRole('timer').waitFor();
  await press(ada, 'Play round 1');
  await guess(ada, 1, '1023');
  await sees(organiser, 'Playing now (1)');
  await pause();

  await first.stop('SIGKILL');
  for (const page of [organiser, projector, eve]) await hears(page, 'Reconnecting');
  await press(eve, 'Play round 1');
  const server = await site.start({ PORT: new URL(first.url).port });
  await eve.waitForURL(/games/);
  await ada.reload();
  const points = await solve(server, ada);
  await sees(fact(ada, 'Round 1 points'), `${points}`);
  await sees(fact(ada, 'Rank of 2'), '1');
  await sees(ada, 'Analysis for Ada');
  await sees(rowOf(projector, 'Ada'), `+${points}`);
  await sees(organiser, '1 of 2 have played');
  for (const page of [organiser, ada]) await expectAccessible(page);

  await press(organiser, 'Close round 1');
  await sees(dialog(organiser), '1 entrant has not finished');
  await press(dialog(organiser), 'Close round 1');
  await sees(fact(eve, 'Round 1 points'), '0');
  await eve.context().setOffline(true);
  for (const page of [organiser, projector]) await page.reload();
  await organiser.getByLabel('Open for').selectOption('a week');
  await press(organiser, 'Open round 2');
  await sees(projector.getByRole('timer'), / d /);
  await pause();
  await eve.context().setOffline(false);
  await press(eve, 'Play round 2');
  await confirm(eve, 'Give up');

  await ada.goto('/');
  await ada.getByRole('link', { name: 'Round 2 is open' }).click();
  await press(ada, 'Play round 2');
  const more = await solve(server, ada);
  await sees(organiser, 'Everyone has played');
  await confirm(organiser, 'Close round 2');
  await confirm(organiser, 'Finish tournament');
  await sees(projector.getByRole('list', { name: 'Podium' }), `${points + more} points`);
  await hears(ada, `You scored ${points + more} points`);
  await ada.goto('/');
  await ada.getByRole('link', { name: 'Finished' }).waitFor();
  expect(await projector.locator('button, a, input, select, img[src=x]').count()).toBe(0);

  expect((await downloaded(organiser, 'Download CSV', 'csv')).split('\r\n').slice(1)).toEqual([
    expect.stringMatching(new RegExp(`^1,Ada,${points + more},\\d+,${points},${more},1,no$`)),
    `,${MARKUP},0,0,0,0,2,no`,
    '',
  ]);
  await organiser.getByLabel('separator').selectOption('with semicolons');
  expect(await downloaded(organiser, 'Download CSV', 'csv')).toContain('\r\n1;Ada;');
  const transcript = JSON.parse(await downloaded(organiser, 'Download the signed transcript', 'json'));
  await eve.goto('/transcript');
  const check = (file) => eve.locator('input[type=file]').setInputFiles(saved(JSON.stringify(file)));
  await check(transcript);
  await sees(region(eve, 'Verdict: Valid and complete'), 'This site signed it');
  await sees(region(eve, 'Table'), `${points + more} points`);
  await expectAccessible(eve);
  await check({ ...transcript, games: transcript.games.slice(1) });
  await sees(region(eve, 'Verdict: Not valid'), 'game in round 1 is missing');
}, 240_000);

it('scores a round that runs out while nobody has a page open', async () => {
  const server = await (await newSite()).start();
  const { page: organiser, code } = await organise(await device(server));
  const [ada, ben] = [await join(server, code, 'Ada'), await join(server, code, 'Ben')];
  const address = new URL(organiser.url()).pathname;
  // The page's shortest round is three minutes.
  await organiser.route('**/graphql', (route) =>
    route.fallback({ postData: route.request().postData().replace('"seconds":300', '"seconds":25') }),
  );
  await press(organiser, 'Open round 1');
  await press(ben, 'Play round 1');
  await press(ada, 'Play round 1');
  await guess(ben, 1, '1023');
  const points = await solve(server, ada);
  for (const page of [organiser, ada, ben]) await page.goto('about:blank');

  await scored(server, address.split('/')[2]);
  for (const page of [organiser, ada, ben]) await page.goto(address);
  await sees(organiser, 'Open another round, or finish');
  await sees(fact(ada, 'Round 1 points'), `${points}`);
  await sees(fact(ben, 'Rank of 2'), '–');
  await ben.getByRole('link', { name: 'Round 1: not solved' }).click();
  await hears(ben, 'Out of time');
});
