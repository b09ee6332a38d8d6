// What a person does with the web client, and sees in it.

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
export const sees = (place, text) => place.getByText(text).filter({ visible: true }).first().waitFor();
export const region = (page, name) => page.getByRole('region', { name });
export const gameIdOf = (page) => new URL(page.url()).pathname.split('/')[2];

/** Waits until a screen reader would have said this. */
export const hears = (page, text) =>
  page
    .locator('[role=status], [role=alert]')
    .filter({ hasText: text })
    .first()
    .waitFor({ state: 'attached' });

/** Types a guess once its row is open. */
export async function guess(page, number, digits) {
  await page.getByRole('textbox', { name: new RegExp(`^Guess ${number}\\b`) }).waitFor();
  await page.keyboard.type(`${digits}\n`);
}

/** A board's rows, as in "1234 1C1W2P". */
export async function rowsOf(board) {
  const rows = await board.getByRole('listitem').allTextContents();
  return rows.map((row) => `${row.slice(0, 4)} ${/\dC\dW\dP/.exec(row.slice(4))?.[0] ?? row.slice(4)}`);
}

export async function confirm(page, name) {
  await press(page, name);
  await press(page.getByRole('dialog'), name);
}

/** Presses a button that copies, and gives what can then be pasted. */
export async function copied(page, name) {
  await press(page, name);
  await button(page, 'Copied').waitFor();
  const notes = await page.context().newPage();
  await notes.setContent('<textarea></textarea>');
  await notes.getByRole('textbox').press('ControlOrMeta+V');
  const text = await notes.getByRole('textbox').inputValue();
  await notes.close();
  return text;
}

/** Presses Tab until the focus is on this element, and then Enter. */
export async function tabTo(page, target) {
  await target.waitFor();
  for (let stops = 0; (await target.and(page.locator(':focus')).count()) === 0; stops++) {
    if (stops === 100) throw new Error(`Tab never reached ${target}.`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}
