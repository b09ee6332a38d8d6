import type { IncomingMessage } from 'node:http';
import { Injectable, Logger } from '@nestjs/common';
import { refuse, type Refusal } from '../../refusal.js';
import { ApiSettings, type Origins } from '../api-settings.js';
import { isLoopback } from './addresses.js';

/** Which pages may use the API. */
@Injectable()
export class OriginPolicy {
  /** By default, a server that only this machine can reach serves only this machine's pages. */
  readonly isLocal: boolean;
  private readonly origins: Origins;
  private hasRefused = false;

  constructor({ corsOrigins, host, trustProxy }: ApiSettings) {
    this.isLocal = corsOrigins === undefined && trustProxy === 0 && isLoopback(host);
    this.origins = corsOrigins ?? (this.isLocal ? ['loopback'] : '*');
  }

  /** The value of Access-Control-Allow-Origin, if that origin is to have one. */
  allow(origin = ''): string | undefined {
    if (this.origins === '*') return '*';
    const isListed =
      this.origins.includes(origin) || (this.origins.includes('loopback') && isLoopbackOrigin(origin));
    return isListed ? origin : undefined;
  }

  /** CORS does not stop a WebSocket, or a page whose own name has been made to point at this machine. */
  refusalOf({ headers, method }: IncomingMessage): Refusal | null {
    // A page's GET to its own host has no Origin.
    const { host, origin = this.isLocal && method === 'GET' ? `http://${host ?? ''}` : undefined } = headers;
    if (origin === undefined || this.allow(origin) || (!this.isLocal && isOwnPage(origin, headers)))
      return null;

    const advice = `If the page is yours, add its origin to COWBELL_CORS_ORIGINS or, behind a proxy, ${this.isLocal ? 'set COWBELL_TRUST_PROXY' : 'pass Host on'}.`;
    // A browser does not show the page why it was refused.
    if (!this.hasRefused)
      Logger.warn({
        msg: `A request was refused for its origin; later ones are not logged. ${advice}`,
        origin,
        host,
      });
    this.hasRefused = true;
    return refuse('FORBIDDEN', `This server does not serve pages from that origin. ${advice}`);
  }
}

export function isLoopbackOrigin(origin: string): boolean {
  return isLoopback(URL.parse(origin)?.hostname ?? '');
}

function isOwnPage(origin: string, headers: IncomingMessage['headers']): boolean {
  // A page cannot set either header on a socket, so only a proxy can have.
  const hosts = [headers.host, ...String(headers['x-forwarded-host'] ?? '').split(',')];
  const page = URL.parse(origin);
  // Read with the page's own scheme, a host loses that scheme's default port.
  return (
    page !== null &&
    hosts.some((host) => host && URL.parse(`${page.protocol}//${host.trim()}`)?.host === page.host)
  );
}
