import { fitting } from '../../src/games/domain/candidates.js';
import { SECRETS } from '../../src/games/domain/numbers.js';
import { expectAccessible } from './browser.js';
import { follow, gameIdOf, guess, press, region, sees } from './page.js';
import { until } from './until.js';

// What an organiser and a pupil do in the web client.

export const fact = (page, label) => page.locator('.facts div', { hasText: label }).locator('dd');
export const dialog = (page) => page.getByRole('dialog');

export async function joinOn(page, code, name) {
  await page.goto(`/join#${code}`);
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join');
  await page.locator('.own-entry, [aria-label="Your entry"]').waitFor();
  return page;
}

/** Guesses on to the end, and gives the points. */
export async function solve(server, page) {
  await page.waitForURL(/games/);
  const turn = async () => (await server.contest(gameIdOf(page))).turns[0];
  for (let { status, attempts } = await turn(); status === 'PLAYING'; { status, attempts } = await turn()) {
    await guess(page, attempts.length + 1, fitting(SECRETS, attempts)[0]);
    await until(async () => (await turn()).attempts.length > attempts.length);
  }
  return 11 - (await turn()).attempts.length;
}

export async function organise(page) {
  await follow(page, 'Run a tournament');
  await page.getByLabel('Tournament name').fill('Class <b>7b</b>');
  await expectAccessible(page);
  await press(page, 'Create tournament');
  await sees(region(page, 'Next step'), 'Wait for entrants');
  return { page, code: await page.locator('.join-code').textContent() };
}
