import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it } from '@jest/globals';
import { launchChromium } from '../kit/browser.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();

async function reach(url) {
  const ask = (query) =>
    fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query }),
    }).then(
      ({ status }) => status,
      () => 'blocked',
    );
  const socket = await new Promise((resolve) => {
    const opening = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws');
    opening.onopen = opening.onerror = ({ type }) => resolve(type);
  });
  return [await ask('{ serverTime }'), await ask(' '.repeat(140_000)), socket];
}

it.each(['a listed origin', 'this machine, by default,'])(
  'lets a page on %s read answers and refusals, and no other page',
  async (which) => {
    const frontend = createServer((_request, response) => response.end('A frontend')).listen(0, '127.0.0.1');
    await once(frontend, 'listening');
    const { port } = frontend.address() as AddressInfo;
    const server = await (
      await newSite()
    ).start({ COWBELL_CORS_ORIGINS: which === 'a listed origin' ? `http://127.0.0.1:${port}` : '' });
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${port}`);
      expect(await page.evaluate(reach, server.url)).toEqual([200, 413, 'open']);
      await page.goto(`http://cowbell.test:${port}`);
      expect(await page.evaluate(reach, server.url)).toEqual(['blocked', 'blocked', 'error']);
    } finally {
      await browser.close();
      frontend.close();
    }
  },
);
