import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import WebSocket from 'ws';
import { FirefoxPage } from './firefox-page.js';
import { until } from './until.js';

// Firefox is driven by its own WebDriver BiDi endpoint. Playwright 1.66 opens every context with
// `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 does not have.

// Not localhost, so the page is as insecure as on a LAN.
const LAN_HOST = 'cowbell.test';

function newProfile(proxyPort) {
  const preferences = {
    'network.dns.localDomains': LAN_HOST,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': proxyPort,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': proxyPort,
    'network.proxy.no_proxies_on': LAN_HOST,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    // Its default holds back a socket for up to a minute after failures, across all the tests.
    'network.websocket.delay-failed-reconnects': false,
    'ui.prefersReducedMotion': 1,
  };
  const folder = mkdtempSync(`${process.env.COWBELL_TEST_SCRATCH}/firefox-`);
  const lines = Object.entries(preferences).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  writeFileSync(`${folder}/user.js`, lines.join(''));
  return folder;
}

async function launchFirefox(onError) {
  // Whatever Firefox or a page asks of another host ends here.
  const proxy = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(proxy.unref(), 'listening');
  const profile = newProfile((proxy.address() as AddressInfo).port);
  const args = ['--headless', '--no-remote', '--remote-debugging-port=0', '--profile', profile];
  // It writes to its home folder, whatever the profile.
  const env = { ...process.env, HOME: profile };
  const child = spawn(process.env.FIREFOX ?? 'firefox-esr', args, {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await once(child, 'spawn').catch((cause: unknown) => {
    throw new Error('Put firefox-esr on PATH, or give the path of a Firefox in FIREFOX.', { cause });
  });
  const exit = once(child, 'exit');
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (log += text));

  const replies = new EventEmitter();
  let socket: WebSocket;
  let lastId = 0;
  const send = async (method, params = {}) => {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    const [{ error, message, result }] = await once(replies, `${id}`);
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
  const stop = async () => {
    child.kill();
    await exit;
    proxy.close();
  };

  try {
    const url = await until(() => {
      if (child.exitCode !== null) throw new Error(`Firefox exited: ${log}`);
      return /BiDi listening on (ws:\S+)\n/.exec(log)?.[1];
    });
    socket = new WebSocket(`${url}/session`).on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString());
      if (message.type !== 'event') replies.emit(`${message.id}`, message);
      else if (message.params.type === 'javascript' && message.params.level === 'error')
        onError(message.params.text);
    });
    await once(socket, 'open');
    await send('session.new', { capabilities: {} });
    await send('session.subscribe', { events: ['log.entryAdded'] });
  } catch (error) {
    await stop();
    throw error;
  }
  return { send, stop };
}

/** Adds to the input of one of a page's operations, so that a test can know a game's secrets. */
const dealer = (inputs) => `() => {
  const inputs = ${JSON.stringify(inputs)};
  const send = fetch;
  window.fetch = (url, options) => {
    const request = JSON.parse(options?.body ?? '{}');
    if (!inputs[request.operationName]) return send(url, options);
    Object.assign(request.variables.input, inputs[request.operationName]);
    return send(url, { ...options, body: JSON.stringify(request) });
  };
}`;

/**
 * Gives a way to open a page in Firefox on a new device, for one test. The test fails if the page throws, or breaks
 * its content security policy. `inputs` are added to those of the operations that they are named for.
 */
export function withFirefox() {
  let firefox;
  const devices: string[] = [];
  const problems: string[] = [];
  beforeAll(async () => void (firefox = await launchFirefox((text) => problems.push(text))));
  afterEach(async () => {
    for (const userContext of devices.splice(0))
      await firefox.send('browser.removeUserContext', { userContext });
    // Firefox logs a lost socket as an error of the page's, which no script can prevent.
    expect(problems.splice(0).filter((text) => !/connection to (the server at )?ws:/.test(text))).toEqual([]);
  });
  afterAll(() => firefox?.stop());

  return async (server, address = '/', inputs = {}) => {
    const { send } = firefox;
    const { userContext } = await send('browser.createUserContext');
    devices.push(userContext);
    const { context } = await send('browsingContext.create', { type: 'window', userContext });
    await send('script.addPreloadScript', { functionDeclaration: dealer(inputs), contexts: [context] });
    const page = new FirefoxPage(send, context, `http://${LAN_HOST}:${new URL(server.url).port}`);
    await page.resize(1280, 720);
    await page.goto(address);
    return page;
  };
}
