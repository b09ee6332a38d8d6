import type { IncomingMessage } from 'node:http';

/** The other sites whose pages may use the API: any, or these. */
export type Origins = '*' | readonly string[];

/** Injects them. */
export const ORIGINS: unique symbol = Symbol('origins');

/** Browsers apply no CORS to WebSockets, so the server must look at the origin itself. */
export function isWelcome({ headers: { origin, host } }: IncomingMessage, origins: Origins): boolean {
  return (
    origins === '*' || origin === undefined || origins.includes(origin) || URL.parse(origin)?.host === host
  );
}
