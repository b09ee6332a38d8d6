import { expect, it } from '@jest/globals';
import { fitting } from '../../src/games/domain/candidates.js';
import { SECRETS } from '../../src/games/domain/numbers.js';
import { localDate } from '../../src/lib/client.js';
import { expectAccessible, slowNetwork, withDevices } from '../kit/browser.js';
import { oneTo } from '../kit/client.js';
import {
  button,
  hears,
  isInView,
  confirm,
  copied,
  follow,
  gameIdOf,
  guess,
  press,
  region,
  sees,
  tabTo,
} from '../kit/page.js';
import { failDaily, newPlayer, openDates, solveDaily } from '../kit/players.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const [newSite, device] = [withSites(), withDevices()];
const started = async () => (await newSite()).start();
const fact = (page, label) => page.locator('.facts div', { hasText: label }).locator('dd');
const rows = (page, name) => page.getByRole('list', { name }).getByRole('link').allTextContents();

it('starts with one key press, is gone on with from the home page, and ends with a streak, a rank and a result to share', async () => {
  const server = await started();
  const page = await device(server, '/', slowNetwork);
  await sees(region(page, 'The daily'), 'Everyone has a number of their own');
  await expectAccessible(page);
  await tabTo(page, button(page, "Play today's daily"));
  await guess(page, 1, '1234');
  const gameId = gameIdOf(page);
  const turn = async () => (await server.contest(gameId)).turns[0];
  await until(async () => (await turn()).attempts.length === 1);

  await follow(page, 'Cowbell');
  await sees(page, 'You have used 1 attempt');
  await tabTo(page, button(page, "Go on with today's daily"));
  for (let { status, attempts } = await turn(); status === 'PLAYING'; { status, attempts } = await turn()) {
    await guess(page, attempts.length + 1, fitting(SECRETS, attempts)[0]);
    await until(async () => (await turn()).attempts.length > attempts.length);
  }
  const { attempts } = await turn();
  await sees(fact(page, 'Points'), `${11 - attempts.length}`);
  for (const label of ['Rank today', 'Day streak']) await sees(fact(page, label), '1');
  await sees(page, /The next daily comes in .*min/);
  await sees(page, 'A lost key cannot be recovered');
  await expectAccessible(page);
  const saved = page.waitForEvent('download');
  await press(page, 'Save key');
  expect((await saved).suggestedFilename()).toMatch(/\.txt$/);

  await follow(page, 'Cowbell');
  await sees(fact(page, 'Day streak'), '1');
  const shared = await copied(page, 'Copy result');
  expect(shared).toContain(`Cowbell daily ${localDate()}`);
  for (const spoiler of [gameId, `${attempts.at(-1).guess}\n`, ' 1234'])
    expect(shared).not.toContain(spoiler);
  expect(await button(page, "Play today's daily").count()).toBe(0);
  await expectAccessible(page);

  await follow(page, 'Your page');
  await region(page, 'Your games').getByRole('link').waitFor();
  await expectAccessible(page);
  await region(page, 'Calendar')
    .getByRole('link', { name: `solved in ${attempts.length}` })
    .click();
  await page.waitForURL(new RegExp(gameId));
});

it('has tables that are live and paged, keep names as text, and show one’s own row wherever it is', async () => {
  const server = await started();
  const today = localDate();
  const page = await device(server);
  await page.getByLabel('Your name').fill('Ada');
  await press(page, "Play today's daily");
  await confirm(page, 'Give up');
  await follow(page, 'See the table');
  await until(async () => (await rows(page, 'Your place'))[0]?.startsWith('–Ada'));

  for (const each of oneTo(21))
    await solveDaily(await newPlayer(server, each === 1 ? '<b>Ada</b>' : 'Ada'), today);
  await until(async () => (await rows(page, 'Everyone')).length === 20);
  await press(page, 'More places');
  await until(async () => (await rows(page, 'Everyone'))[21]?.includes('you'));
  await sees(page, '<b>Ada</b>');
  await expectAccessible(page);

  const last = page.getByRole('list', { name: 'Everyone' }).getByRole('link').nth(21);
  await last.click();
  await sees(page, 'Your name and key');
  await sees(fact(page, "Month's rank"), '–');
  await page.goBack();
  await until(() => isInView(last));

  await follow(page, 'Month');
  await sees(page, /^1 day · /);
  await press(page, 'Previous month');
  await sees(page, 'Nobody has finished a daily in this month.');
  await page.goto('/daily/2026-02-30');
  await sees(page, 'No such table');
});

it.each([
  ['2026-10-25T00:30:00+02:00', 'Sunday 25 October', '24 h 30 min', 'Monday 26 October', 24.5],
  ['2026-03-29T00:30:00+01:00', 'Sunday 29 March', '22 h 30 min', 'Monday 30 March', 22.5],
  ['2026-12-31T23:00:00+01:00', 'Thursday 31 December', '1 h 0 min', 'Friday 1 January', 1],
])(
  'counts down to the device’s own midnight from %s, and then offers the next',
  async (time, day, left, next, hours) => {
    const server = await started();
    const ada = await newPlayer(server);
    const { gameId } = await failDaily(ada);
    const page = await device(server, '/', async (blank) => {
      await (
        await blank.context().newCDPSession(blank)
      ).send('Emulation.setTimezoneOverride', { timezoneId: 'Europe/Berlin' });
      await blank.clock.setFixedTime(new Date(time));
      await blank.addInitScript(
        `localStorage['cowbell:player'] = '${JSON.stringify({ id: ada.id, key: ada.key, name: 'Ada' })}'`,
      );
      // The server's clock cannot be set, so its answer for that date is given here.
      await blank.route('**/graphql', (route) => {
        const { operationName, variables } = route.request().postDataJSON();
        if (operationName !== 'MyDaily') return route.fallback();
        const dailies = time.startsWith(variables.date) ? [{ gameId, status: 'FORFEITED', points: 0 }] : [];
        return route.fulfill({
          json: { data: { me: { player: { id: ada.id, name: 'Ada', streak: { current: 0 }, dailies } } } },
        });
      });
    });
    await sees(page, day);
    await sees(page, `The next daily comes in ${left}.`);
    await page.clock.setFixedTime(new Date(Date.parse(time) + hours * 3_600_000));
    await sees(page, next);
    await button(page, "Play today's daily").waitFor();
  },
);

it('shows only a streak that the device’s date can continue', async () => {
  const server = await started();
  const ada = await newPlayer(server);
  const [date] = openDates();
  await solveDaily(ada, date);
  const page = await device(server, `/sign-in#${ada.key}`);
  await press(page, 'Sign in');
  const goTo = (days) => page.clock.setFixedTime(new Date(`${date}T09:00`).getTime() + days * 86_400_000);
  await goTo(1);
  await sees(page, 'Your streak is 1 day.');
  await goTo(2);
  await follow(page, 'Your page');
  await sees(fact(page, 'Day streak'), '0');
  await sees(fact(page, 'Best streak'), '1');
  expect((await ada.library.me()).streak.current).toBe(1);
  await Promise.all([
    page.waitForResponse((reply) => reply.request().postData()?.includes('MyDaily')),
    follow(page, 'Cowbell'),
  ]);
  expect(await page.getByText('Your streak').count()).toBe(0);
});

it('says that today’s daily has been erased, and does not offer it', async () => {
  const server = await started();
  const page = await device(server);
  await press(page, "Play today's daily");
  await guess(page, 1, '1234');
  await server.admin.erase(gameIdOf(page));
  await sees(page, 'This game has been deleted');
  await follow(page, 'Cowbell');
  await hears(page, 'erased your daily for today');
  expect(await region(page, 'The daily').getByRole('button').count()).toBe(0);
});
