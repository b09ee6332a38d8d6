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

/** A board's rows, as in "1234 1C1W2P" or "1234 +1 -2". */
export async function rowsOf(board) {
  const rows = await board.getByRole('listitem').allTextContents();
  return rows.map(
    (row) => `${row.slice(0, 4)} ${/\dC\dW\dP|\+\d -\d/.exec(row.slice(4))?.[0] ?? row.slice(4)}`,
  );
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

/** Answers the computer's guess in a duel, by a tap on a hint such as "+1 -2". */
export const pick = (page, hint) =>
  page.getByRole('group', { name: 'Your hint for' }).getByRole('button', { name: hint }).click();

/** Opens an address in another tab of the same browser. */
export async function newTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** Types through an input method, which shows more and more of the text before it commits it. */
export async function compose(page, text) {
  const session = await page.context().newCDPSession(page);
  for (let length = 1; length <= text.length; length++) {
    const part = { text: text.slice(0, length), selectionStart: length, selectionEnd: length };
    await session.send('Input.imeSetComposition', part);
  }
  await session.send('Input.insertText', { text });
}

/**
 * Translates the page into capitals, with each number between « and », by the changes that Chrome makes: neighbouring
 * text nodes are merged, and then swapped for `<font>` elements. It gives a function that shows the original again.
 */
export async function translate(page) {
  await page.evaluate(`{
    window.isTranslated = true;
    const pass = () => {
      if (!window.isTranslated) return;
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        const parent = text.parentElement;
        if (!parent?.translate || parent.closest('font, textarea')) continue;
        while (text.nextSibling instanceof Text) {
          text.data += text.nextSibling.data;
          text.nextSibling.remove();
        }
        const font = Object.assign(document.createElement('font'), { original: text.data });
        font.textContent = text.data.toUpperCase().replace(/\\d+/g, '«$&»');
        parent.insertBefore(font, text);
        parent.removeChild(text);
      }
    };
    pass();
    new MutationObserver(() => setTimeout(pass)).observe(document.body, { subtree: true, childList: true });
  }`);
  return () =>
    page.evaluate(`{
      window.isTranslated = false;
      for (const font of document.querySelectorAll('font')) font.replaceWith(font.original);
    }`);
}

/** Whether all of an element is on the screen, with nothing drawn over it. */
export function isInView(target) {
  return target.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(element.ownerDocument.elementFromPoint(left + width / 2, y));
    return isOnTop(top + 1) && isOnTop(bottom - 1);
  });
}

export const playerOn = async (page) =>
  JSON.parse((await page.evaluate("localStorage['cowbell:player']")) ?? 'null');
