// What a person does in the playground, and sees in it.

export const runButton = (page) => page.getByRole('button', { name: /^Execute query/ });
export const tabsOf = (page) => page.locator('.graphiql-tab-button').allTextContents();
export const replies = (page, text) => page.locator('.result-window').getByText(text).first().waitFor();
export const shows = (page, text) =>
  page.getByRole('region', { name: 'Query Editor' }).getByText(text, { exact: true }).first().waitFor();

/** Presses ▶ on whatever is open. */
export async function run(page, expected) {
  await page.getByRole('region', { name: 'Query Editor' }).locator('.CodeMirror').waitFor();
  await runButton(page).click();
  await replies(page, expected);
}

export async function runTab(page, title, expected) {
  await page.getByRole('tab').getByRole('button', { name: title, exact: true }).click();
  await shows(page, title);
  await run(page, expected);
}

export async function openExample(page, title) {
  await page.getByRole('button', { name: 'Examples' }).click();
  await page.getByRole('menuitem', { name: title, exact: true }).click();
  await page.getByRole('tab', { selected: true }).getByRole('button', { name: title, exact: true }).waitFor();
}

export async function runExample(page, title, expected) {
  await openExample(page, title);
  await run(page, expected);
}

export async function secondWindow(page) {
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Watch in a second window' }).click(),
  ]);
  return opened;
}

/** The README's walk-through, from a page that has just been opened. Gives the second window. */
export async function walkThrough(player) {
  await run(player, 'host_');
  const watcher = await secondWindow(player);
  await run(watcher, 'WAITING');

  await runTab(player, 'Start', 'PLAYING');
  await runTab(player, 'Guess', '1C1W2P');
  await replies(watcher, '1C1W2P');
  await runTab(player, 'Solve', 'Congratulations');
  await replies(watcher, 'SOLVED');
  await runTab(player, 'Forfeit', 'FINISHED');
  await replies(watcher, 'FORFEITED');
  await runTab(player, 'Results', '4C0W0P');
  return watcher;
}
