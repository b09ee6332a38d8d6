import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach } from '@jest/globals';

/**
 * Gives a way to put an HTTP proxy before a server, for one test. `meddle` gets each request's JSON, a function
 * that passes it on and gives the reply's text, and the response to write.
 */
export function withHttpProxies() {
  const proxies: ReturnType<typeof createServer>[] = [];
  afterEach(() => {
    for (const proxy of proxies.splice(0)) proxy.close().closeAllConnections();
  });
  return async (url, meddle) => {
    const proxy = createServer((request, response) => {
      // Only GraphQL is passed on.
      if (request.method === 'GET') return void response.writeHead(404).end();
      void text(request).then((body) => {
        const headers = {
          'content-type': 'application/json',
          authorization: request.headers.authorization ?? '',
        };
        const pass = async () => (await fetch(url, { method: 'POST', headers, body })).text();
        return meddle(JSON.parse(body), pass, response);
      });
    }).listen(0, '127.0.0.1');
    proxies.push(proxy);
    await once(proxy, 'listening');
    return `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  };
}
