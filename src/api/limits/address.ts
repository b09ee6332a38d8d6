import type { IncomingMessage } from 'node:http';
import { isIPv4 } from 'node:net';
import proxyAddr from '@fastify/proxy-addr';
import ipaddr from 'ipaddr.js';

/** The proxies whose X-Forwarded-For is believed: so many in a row, or those at these addresses. */
export type TrustedProxies = number | readonly string[];

/** Returns a function from a request to its client's address. Throws if a proxy's address is not one. */
export function addressReader(proxies: TrustedProxies): (request: IncomingMessage) => string {
  const trusts =
    typeof proxies === 'number'
      ? (_address: string, hop: number) => hop < proxies
      : proxyAddr.compile([...proxies]);
  return (request) => {
    const own = request.socket.remoteAddress ?? '';
    if (proxies === 0 || own === '') return clientAt(own) ?? own;
    // Some proxies add the client's port.
    const forwarded = proxyAddr(request, trusts).replace(/^(?:\[(.*)\](?::\d+)?|([\d.]+):\d+)$/, '$1$2');
    return clientAt(forwarded) ?? clientAt(own) ?? own;
  };
}

/** Whoever has one IPv6 address has its whole /64. */
export function clientAt(address: string): string | null {
  if (isIPv4(address)) return address;
  if (!ipaddr.isValid(address)) return null;
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
