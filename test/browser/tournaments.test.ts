import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from '@jest/globals';
import { fitting } from '../../src/games/domain/candidates.js';
import { SECRETS } from '../../src/games/domain/numbers.js';
import { expectAccessible, slowNetwork, withDevices } from '../kit/browser.js';
import { oneTo } from '../kit/client.js';
import { saved } from '../kit/files.js';
import {
  button,
  confirm,
  follow,
  gameIdOf,
  guess,
  hears,
  playerOn,
  press,
  region,
  sees,
} from '../kit/page.js';
import { withKey } from '../kit/players.js';
import { withSites } from '../kit/site.js';
import { enter, newTournament } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

const [newSite, device] = [withSites(), withDevices()];
const MARKUP = '<img src=x> =Eve';
const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

const fact = (page, label) => page.locator('.facts div', { hasText: label }).locator('dd');
const rowOf = (page, name) => region(page, 'Standings').getByRole('listitem').filter({ hasText: name });
const dialog = (page) => page.getByRole('dialog');
// The pace of a person. Nothing that is asserted depends on it.
const pause = () => setTimeout(2000);

async function joinOn(page, code, name) {
  await page.goto(`/join#${code}`);
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join');
  await page.locator('.own-entry, [aria-label="Your entry"]').waitFor();
  return page;
}

const join = async (server, code, name) => joinOn(await device(server), code, name);

/** Guesses on to the end, and gives the points. */
async function solve(server, page) {
  await page.waitForURL(/games/);
  const turn = async () => (await server.contest(gameIdOf(page))).turns[0];
  for (let { status, attempts } = await turn(); status === 'PLAYING'; { status, attempts } = await turn()) {
    await guess(page, attempts.length + 1, fitting(SECRETS, attempts)[0]);
    await until(async () => (await turn()).attempts.length > attempts.length);
  }
  return 11 - (await turn()).attempts.length;
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await download.path(), 'utf8');
}

async function organise(server) {
  const page = await device(server);
  await follow(page, 'Run a tournament');
  await page.getByLabel('Tournament name').fill('Class <b>7b</b>');
  await expectAccessible(page);
  await press(page, 'Create tournament');
  await sees(region(page, 'Next step'), 'Wait for entrants');
  return { page, code: await page.locator('.join-code').textContent() };
}

it('runs a class from the first code to the podium, through reloads, a sleeping phone and a restart', async () => {
  const site = await newSite();
  const first = await site.spawn();
  const { page: organiser, code } = await organise(first);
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

  expect((await downloaded(organiser, 'Download CSV')).split('\r\n').slice(1)).toEqual([
    expect.stringMatching(new RegExp(`^1,Ada,${points + more},\\d+,${points},${more},1,no$`)),
    `2,${MARKUP},0,0,0,0,2,no`,
    '',
  ]);
  const transcript = JSON.parse(await downloaded(organiser, 'Download the signed transcript'));
  await eve.goto('/transcript');
  const check = (file) => eve.locator('input[type=file]').setInputFiles(saved(JSON.stringify(file)));
  await check(transcript);
  await sees(region(eve, 'Verdict: Valid and complete'), 'This site signed it');
  await sees(region(eve, 'Table'), `${points + more} points`);
  await expectAccessible(eve);
  await check({ ...transcript, games: transcript.games.slice(1) });
  await sees(region(eve, 'Verdict: Not valid'), 'game in round 1 is missing');
}, 240_000);

it('lets the organiser rename, reissue, remove and delete, and each device learns of it', async () => {
  const server = await (await newSite()).start();
  const { page: organiser, code } = await organise(server);
  const [lost, rude] = [await join(server, code, 'Ada'), await join(server, code, 'Rude')];
  await joinOn(lost, code, 'Ben');
  await hears(lost, 'This browser is in the tournament as Ada');
  await expectAccessible(lost);
  await follow(lost, 'That is me');
  await press(organiser, 'Change Ada');
  await dialog(organiser).getByLabel('Name').fill('rude');
  await press(organiser, 'Rename');
  await dialog(organiser).getByRole('alert').filter({ hasText: /rude/i }).waitFor();
  await expectAccessible(organiser);
  await dialog(organiser).getByLabel('Name').fill('Lovelace');
  await press(organiser, 'Rename');
  await sees(region(lost, 'You'), 'Lovelace');

  await press(organiser, 'Change Rude');
  await button(organiser, 'Remove').dblclick();
  await sees(dialog(organiser), 'Remove Rude?');
  await press(dialog(organiser), 'Remove');
  await hears(rude, 'no longer in the tournament');
  await press(organiser, 'Close entry');
  await press(organiser, 'Open round 1');
  await press(lost, 'Play round 1');
  await guess(lost, 1, '1023');
  await sees(organiser, 'playing, 1 guess');

  await press(organiser, 'Change Lovelace');
  await confirm(organiser, 'Reissue');
  const found = await join(server, await dialog(organiser).locator('.join-code').textContent(), 'Anything');
  await follow(found, 'That is me');
  await press(found, 'Go on with round 1');
  await guess(found, 2, '4056');
  await guess(lost, 2, '7089');
  await hears(lost, 'no longer in the tournament');
  await organiser.keyboard.press('Escape');
  await sees(region(organiser, 'Roster'), '2 guesses · reissued');

  await confirm(organiser, 'Delete tournament');
  await sees(rude, /no such tournament/i);
});

it('lets a pupil whose key has ended sign out and join afresh', async () => {
  const server = await (await newSite()).start();
  const { code } = await organise(server);
  const page = await join(server, code, 'Ada');
  await withKey(server, (await playerOn(page)).key).library.deletePlayer();
  await page.goto(`/join#${code}`);
  await page.getByLabel('Your name').fill('Ben');
  await press(page, 'Join');
  await press(page, 'Sign out');
  await press(dialog(page), 'Cancel');
  await dialog(page).waitFor({ state: 'hidden' });
  await confirm(page, 'Sign out');
  await page.waitForURL('/');
  await sees(region(await joinOn(page, code, 'Ben'), 'You'), 'Ben');
});

it('fits thirty on the projector, gives the rest their turn, and shows the code only to who has it', async () => {
  const server = await (await newSite()).start();
  const names = oneTo(30).map((each) => `${each}`.padEnd(30, each % 2 ? 'W' : ' Wolfeschlegelstein'));
  const cup = await newTournament(server, names, { name: 'W'.repeat(60) });
  const address = `/tournaments/${cup.id}/projector`;
  const [projector, stranger] = [
    await device(server, `${address}#${cup.code}`),
    await device(server, address),
  ];
  const expectToFit = async (page) => {
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      const rows = await page.locator('.projected-table li').evaluateAll((all) =>
        all.map((row) => ({
          ...row.getBoundingClientRect().toJSON(),
          fontSize: parseFloat(row.ownerDocument.defaultView.getComputedStyle(row).fontSize),
        })),
      );
      expect(new Set(rows.map(({ x, y }) => `${x} ${y}`)).size).toBe(30);
      for (const { right, bottom, fontSize } of rows) {
        expect([right <= screen.width, bottom <= screen.height]).toEqual([true, true]);
        expect(fontSize).toBeGreaterThan(screen.height / 34);
      }
    }
  };

  await cup.open();
  await cup.solve(cup.entrants[29]);
  for (const page of [projector, stranger]) {
    await sees(page, '1 of 30 have played');
    await expectToFit(page);
  }
  await expectAccessible(projector);
  expect([
    await region(projector, 'How to join').count(),
    await region(stranger, 'How to join').count(),
  ]).toEqual([1, 0]);

  await enter(server, cup.code, 'Latecomer');
  await sees(projector, '17 to 31 of 31');
  await sees(projector, 'Latecomer');
  await cup.organiser.library.setEntryOpen(cup.on({ open: false }));
  await region(projector, 'How to join').waitFor({ state: 'detached' });

  await cup.close();
  await cup.organiser.library.removeEntrant(cup.on({ entrant: 31 }));
  await cup.organiser.library.finishTournament(cup.on());
  await sees(projector.getByRole('list', { name: 'Podium' }), names[29]);
  await expectToFit(projector);
  await stranger.goto(`/tournaments/${cup.id}`);
  await button(stranger, 'Download CSV').waitFor();
  await expectAccessible(stranger);
  await cup.organiser.library.deleteTournament(cup.on());
  await sees(projector, 'No such tournament');
});
