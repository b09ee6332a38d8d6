import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { chromium } from 'playwright-core';

// Not localhost, so the page is as insecure as on a LAN: no crypto.subtle, randomUUID or clipboard.
const LAN_HOST = 'cowbell.test';
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PHONE = { width: 360, height: 680 };

export function launchChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The headless shell has the same engine and no window around it, which makes it twice as quick.
  const onPath = ['chromium-headless-shell', 'chromium']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error('Put chromium on PATH, or give its path in CHROMIUM.');
  const args = ['--disable-quic', '--no-proxy-server', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`];
  return chromium.launch({ executablePath, args });
}

/**
 * Gives a way to open the web client on a new device, for one test. The test fails if the page throws, breaks its
 * content security policy, or asks another origin for anything. `before` gets the page before it loads.
 */
export function withDevices() {
  let browser;
  const problems: string[] = [];
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async (server, address = '/', before?) => {
    const origin = `http://${LAN_HOST}:${new URL(server.url).port}`;
    const context = await browser.newContext({ baseURL: origin, reducedMotion: 'reduce' });
    context.setDefaultTimeout(60_000);
    await context.route(
      (url) => url.origin !== origin,
      (route) => {
        problems.push(route.request().url());
        return route.abort();
      },
    );
    context.on('weberror', (error) => problems.push(error.error().message));
    context.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()),
    );
    const page = await context.newPage();
    await before?.(page);
    await page.goto(address);
    return page;
  };
}

/** Runs axe on a desktop in light and on a narrow phone in dark, where nothing may stick out at the side. */
export async function expectAccessible(page) {
  const size = page.viewportSize();
  await page.evaluate(AXE);
  for (const [colorScheme, viewport] of [
    ['dark', PHONE],
    ['light', size],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(viewport.width);
  }
}

/** Lets `meddle` answer one of the page's operations. It gets the request's JSON, and a way to pass that on. */
export function intercept(page, server, operation, meddle) {
  return page.route('**/graphql', async (route) => {
    const request = route.request().postDataJSON();
    if (request.operationName !== operation) return route.fallback();
    const json = await meddle(request, () => server.post(request.query, request.variables));
    return json ? route.fulfill({ json }) : route.abort();
  });
}

/** Adds to the input of the games that a page creates, so that a test can know their secrets. */
export function dealing(server, operation, input) {
  return (page) =>
    intercept(page, server, operation, (request, pass) => {
      Object.assign(request.variables.input, input);
      return pass();
    });
}

/** Delays each of a tab's requests, as a phone's network does. */
export function slowNetwork(page, delayMs = 400) {
  return page.route('**/graphql', async (route) => {
    await setTimeout(delayMs);
    await route.fallback();
  });
}

/** Holds a tab's requests, with no sign of failure, until the function that it gives is called. */
export async function stallNetwork(page) {
  let resume!: () => void;
  const resumed = new Promise<void>((resolve) => (resume = resolve));
  await page.route('**/graphql', (route) => resumed.then(() => route.fallback()));
  return resume;
}

/** Fails the requests of one tab, and not of the browser's others, until the function that it gives is called. */
export async function cutNetwork(page) {
  let isCut = true;
  await page.route('**/graphql', (route) => (isCut ? route.abort() : route.fallback()));
  return () => void (isCut = false);
}
