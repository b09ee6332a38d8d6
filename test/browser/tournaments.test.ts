import { expect, it } from '@jest/globals';
import { cutNetwork, expectAccessible, withDevices } from '../kit/browser.js';
import { dialog, joinOn, organise } from '../kit/class.js';
import { oneTo } from '../kit/client.js';
import { button, confirm, follow, guess, hears, playerOn, press, region, sees } from '../kit/page.js';
import { withKey } from '../kit/players.js';
import { withServer } from '../kit/site.js';
import { enter, newTournament } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

const device = withDevices();
let server;
withServer((started) => (server = started));
const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

const join = async (code, name) => joinOn(await device(server), code, name);

it('lets the organiser rename, reissue, remove and delete, and each device learns of it', async () => {
  const { page: organiser, code } = await organise(await device(server));
  const [lost, rude] = [await join(code, 'Ada'), await join(code, 'Rude')];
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
  await dialog(organiser).getByText('already playing').waitFor({ state: 'detached' });
  await press(organiser, 'Rename');
  await sees(region(lost, 'You'), 'Lovelace');
  await button(organiser, 'Change Lovelace').and(organiser.locator(':focus')).waitFor();

  await press(organiser, 'Change Rude');
  await button(organiser, 'Remove').dblclick();
  await sees(dialog(organiser), 'Remove Rude?');
  await press(dialog(organiser), 'Remove');
  await hears(rude, 'the organiser has removed you');
  await rude.reload();
  await hears(rude, 'the organiser has removed you');
  await press(organiser, 'Close entry');
  await press(organiser, 'Open round 1');
  await press(lost, 'Play round 1');
  await guess(lost, 1, '1023');
  await sees(organiser, 'playing, 1 guess');

  await press(organiser, 'Change Lovelace');
  await confirm(organiser, 'Reissue');
  const found = await join(await dialog(organiser).locator('.join-code').textContent(), 'Anything');
  await follow(found, 'That is me');
  await press(found, 'Go on with round 1');
  await button(found, 'Guess').waitFor();
  await guess(lost, 2, '7089');
  await hears(lost, 'moved your entry to another device');
  await button(lost, 'Guess').waitFor({ state: 'detached' });
  await guess(found, 2, '4056');
  await organiser.keyboard.press('Escape');
  await sees(region(organiser, 'Roster'), '2 guesses · reissued');

  await confirm(organiser, 'Delete tournament');
  for (const page of [rude, found]) await sees(page, 'This tournament has been deleted');
});

it('lets a pupil whose key has ended sign out and join afresh', async () => {
  const { code } = await organise(await device(server));
  const page = await join(code, 'Ada');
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
      const cut = () =>
        page
          .locator('.projected-table .who')
          .evaluateAll((all) => all.filter((box) => box.firstChild.offsetHeight > box.clientHeight).length);
      await until(async () => (await cut()) === 0);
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
    await sees(page, /^\d+\.\d s$/);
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
  await sees(stranger, 'This tournament has been deleted');
  await sees(projector, 'This tournament has been deleted');
});

it('says a go’s limit before Play, shows its own clock after Back, and says when the round was closed on it', async () => {
  const cup = await newTournament(server, [], { turnSeconds: 120 });
  await cup.open(1, 86_400);
  const page = await join(cup.code, 'Ada');
  await sees(page, 'You have one go, of 2 minutes');
  await sees(page, /In this round: (23 h|1 d)/);
  await press(page, 'Play round 1');
  await guess(page, 1, '1023');
  await page.goBack();
  await sees(page, /In your go: [0-2]:\d\d left/);
  expect(await page.getByRole('timer').count()).toBe(1);

  await press(page, 'Go on with round 1');
  await button(page, 'Guess').waitFor();
  await cup.close();
  await hears(page, 'Round 1 was closed before you finished.');
  await cup.open(2);
  await press(page, 'Play round 2');
  await confirm(page, 'Give up');
  await hears(page, 'You gave up.');
  await cup.close(2);
  await sees(page, 'If there is another round');
  await hears(page, 'You gave up.');
});

it('does not begin a go after the page on which Play was pressed offline has been left', async () => {
  const cup = await newTournament(server);
  await cup.open();
  const page = await join(cup.code, 'Ada');
  const reconnect = await cutNetwork(page);
  await press(page, 'Play round 1');
  await hears(page, 'Reconnecting');
  await follow(page, 'Cowbell');
  reconnect();
  // The page says this for as long as any request is being tried.
  await page.getByText('Reconnecting').waitFor({ state: 'detached' });
  expect((await server.library.tournament(cup.id)).standings[0].results).toEqual([]);
});

it.each(['kept', 'removed'])(
  'leads a pupil who lost their key back to their entry, with their second one %s',
  async (second) => {
    const cup = await newTournament(server, ['Ben']);
    const page = await device(server, `/join#${cup.code}`);
    await page.getByLabel('Your name').fill('Ben');
    await press(page, 'Join');
    await hears(page, 'ask the organiser to reissue your entry');
    await joinOn(page, cup.code, 'Ben 2');
    if (second === 'removed') await cup.organiser.library.removeEntrant(cup.on({ entrant: 2 }));

    const { code } = await cup.organiser.library.reissueEntry(cup.on({ entrant: 1 }));
    await page.goto(`/join#${code}`);
    expect(await page.getByLabel('Your name').inputValue()).toBe('');
    await page.getByLabel('Your name').fill('Ben');
    await press(page, 'Join');
    await Promise.all([page.waitForEvent('load'), confirm(page, 'Go on as a new player')]);
    await page.getByLabel('Your name').fill('Ben');
    await press(page, 'Join');
    await sees(region(page, 'You'), /^Ben$/);
  },
);

it('leads an organiser back to their page by Sign in, in a new browser and after the key was replaced', async () => {
  const cup = await newTournament(server, ['Ada']);
  const page = await device(server, `/tournaments/${cup.id}`);
  const signIn = async (key) => {
    await follow(page.getByRole('main'), 'Sign in');
    await page.getByLabel('Your key').fill(key);
    await press(page, 'Go on');
    await press(page, 'Sign in');
    await button(page, 'Open round 1').waitFor();
  };
  await sees(page, 'Do you run this tournament');
  await signIn(cup.organiser.key);

  await page.getByLabel('Open for').selectOption('a week');
  const { key } = await cup.organiser.library.replacePlayerKey({});
  await page.reload();
  await hears(page, 'The key in this browser no longer works.');
  await signIn(key);

  const next = await withKey(server, key).library.createTournament({ name: 'Next term' });
  await enter(server, next.joinCode, 'Ada');
  await page.goto(`/tournaments/${next.tournament.id}`);
  expect(await page.getByLabel('Open for').inputValue()).toBe('300');
});
