import { randomBytes } from 'node:crypto';
import { withoutTokens } from '../without-tokens.js';

export const REQUEST_ID_HEADER = 'x-request-id';
const SAFE = /^[\w.:+=/@-]{1,128}$/;

/** Headers, by their names in lower case. */
export type Carrier = Readonly<Record<string, unknown>>;

/** The id that came with a request, if it is safe to log, or a new one. That is short, as every event stores it. */
export function requestIdIn({ [REQUEST_ID_HEADER]: sent }: Carrier): string {
  const isSafe = typeof sent === 'string' && SAFE.test(sent) && withoutTokens(sent) === sent;
  return isSafe ? sent : randomBytes(8).toString('hex');
}

/** The headers among these that say which request and trace something belongs to. */
export function carrierIn(headers: object | null | undefined): Carrier {
  return Object.fromEntries(
    Object.entries(headers ?? {})
      .map(([name, value]): [string, unknown] => [name.toLowerCase(), value])
      .filter(([name]) => [REQUEST_ID_HEADER, 'traceparent', 'tracestate'].includes(name)),
  );
}
