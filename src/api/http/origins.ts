import type { IncomingMessage } from 'node:http';

/** The other sites whose pages may use the API: any, or these. */
export type Origins = '*' | readonly string[];

/** Browsers apply no CORS to WebSockets, so the server must look at the origin itself. */
export function isAllowedOrigin({ headers }: IncomingMessage, origins: Origins): boolean {
  const { origin } = headers;
  if (origins === '*' || origin === undefined || origins.includes(origin)) return true;
  // A page cannot set either header on a socket, so only a proxy can have.
  const hosts = [headers.host, ...String(headers['x-forwarded-host'] ?? '').split(',')];
  const page = URL.parse(origin);
  // Read with the page's own scheme, a host loses that scheme's default port.
  return (
    page !== null &&
    hosts.some((host) => host && URL.parse(`${page.protocol}//${host.trim()}`)?.host === page.host)
  );
}
