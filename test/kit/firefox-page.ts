import { until } from './until.js';

/** WebDriver's codes for keys. */
export const [BACKSPACE, ENTER, ESCAPE] = ['\ue003', '\ue006', '\ue00c'];
export const [LEFT, RIGHT, DOWN] = ['\ue012', '\ue014', '\ue015'];

// Runs in the page: the first enabled element of this selector and name that a click would land on.
const FIND = `(selector, pattern) => [...document.querySelectorAll(selector)].find((element) => {
  const name = element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
  if (!new RegExp(pattern).test(name.trim()) || element.disabled || element.ariaDisabled === 'true') return false;
  element.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = element.getClientRects()[0] ?? {};
  return width > 0 && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})`;

const exactly = (text) => `^${text.replace(/[^\w ]/g, '\\$&')}$`;

/** What a person does in a window of Firefox, with real keys and clicks, and sees in it. */
export class FirefoxPage {
  constructor(
    private readonly send,
    private readonly context: string,
    private readonly origin: string,
  ) {}

  async goto(address) {
    const url = new URL(address, this.origin).href;
    await this.command('browsingContext.navigate', { url, wait: 'complete' });
  }

  async reload() {
    await this.command('browsingContext.reload', { wait: 'complete' });
  }

  async resize(width, height) {
    await this.command('browsingContext.setViewport', { viewport: { width, height } });
  }

  /** The value of an expression, which must be fit for JSON. */
  async evaluate(expression) {
    return JSON.parse((await this.remote(`JSON.stringify((${expression}) ?? null)`)).value);
  }

  /** Waits until an element of this selector shows the text. */
  sees(text, selector = 'body') {
    return this.waitForText(text, selector, 'innerText');
  }

  /** Waits until a screen reader would have said this. */
  hears(text) {
    return this.waitForText(text, '[role=status], [role=alert]', 'textContent');
  }

  /** Clicks a button or link, or what the selector names, once it can be clicked. */
  async press(name: string | RegExp, selector = 'button, a') {
    const element = await this.find(selector, name);
    await this.perform('pointer', [
      { type: 'pointerMove', x: 0, y: 0, origin: { type: 'element', element } },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]);
  }

  /** Types wherever the focus is. */
  async type(...keys: string[]) {
    const strokes = Array.from(keys.join('')).flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]);
    await this.perform('key', strokes);
  }

  /** Types a guess once its row is open. */
  async guess(number, digits) {
    const name = `(document.activeElement.ariaLabel ?? document.activeElement.labels?.[0]?.textContent)`;
    await this.waitFor(`the row of guess ${number}`, () =>
      this.evaluate(`/^Guess ${number}\\b/.test(${name})`),
    );
    await this.type(digits, ENTER);
  }

  async chooseFile(path) {
    const { sharedId } = await this.waitForNode('a file input', `document.querySelector('input[type=file]')`);
    await this.command('input.setFiles', { element: { sharedId }, files: [path] });
  }

  /** Follows a link that opens another window, and gives that. */
  async openWindow(name) {
    const windows = async () => (await this.send('browsingContext.getTree')).contexts;
    const before = (await windows()).map(({ context }) => context);
    await this.press(name);
    const { context } = await until(async () =>
      (await windows()).find(({ context, url }) => !before.includes(context) && url.startsWith(this.origin)),
    );
    return new FirefoxPage(this.send, context, this.origin);
  }

  private async find(selector, name) {
    const pattern = name instanceof RegExp ? name.source : exactly(name);
    const expression = `(${FIND})(...${JSON.stringify([selector, pattern])})`;
    return { sharedId: (await this.waitForNode(`${name} to click`, expression)).sharedId };
  }

  private waitForNode(what, expression) {
    return this.waitFor(what, async () => {
      const found = await this.remote(expression);
      return found.type === 'node' && found;
    });
  }

  private async waitForText(text, selector, property) {
    const texts = `[...document.querySelectorAll(${JSON.stringify(selector)})].map((each) => each.${property})`;
    await this.waitFor(`"${text}"`, async () => (await this.evaluate(texts)).join('\n').includes(text));
  }

  /** Gives up before the test does, to say what the page showed. */
  private async waitFor(what, look) {
    const deadline = AbortSignal.timeout(45_000);
    return until(async () => {
      if (!deadline.aborted) return look();
      throw new Error(`Never found ${what} on:\n${await this.evaluate('document.body.innerText')}`);
    });
  }

  private async perform(type, actions) {
    await this.command('browsingContext.activate');
    await this.command('input.performActions', { actions: [{ type, id: type, actions }] });
  }

  private async remote(expression) {
    const target = { context: this.context };
    const reply = await this.send('script.evaluate', { expression, target, awaitPromise: false });
    if (reply.type === 'exception') throw new Error(reply.exceptionDetails.text);
    return reply.result;
  }

  private command(method, params = {}) {
    return this.send(method, { context: this.context, ...params });
  }
}
