import { isIP, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

const EVERYWHERE = ['0.0.0.0', '::'];

/** Takes a host's name or its address. */
export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  return isIP(address) ? ipaddr.process(address).range() === 'loopback' : /(^|\.)localhost$/i.test(host);
}

/** Where this machine reaches a server that listens on a host and port. */
export function localOrigin(host: string, port: number): string {
  const name = EVERYWHERE.includes(host) ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  return `http://${name}:${port}`;
}

/** The addresses that other machines can use instead of localhost. */
export function networkOrigins(host: string, port: number): string[] {
  if (!EVERYWHERE.includes(host)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}`);
}
