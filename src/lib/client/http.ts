import { UnreachableError } from './errors.js';

export interface HttpRequest {
  readonly method: 'GET' | 'POST';
  readonly headers: Record<string, string>;
  readonly body?: string;
}

/** As much of `fetch` as the client uses. */
export type Fetch = (
  url: string,
  request: HttpRequest & { readonly signal: AbortSignal },
) => Promise<{ readonly status: number; readonly headers?: Pick<Headers, 'get'>; text(): Promise<string> }>;

interface Limits {
  readonly timeoutMs: number;
  readonly signal?: AbortSignal | undefined;
}

/** One try. Its `json` is null if the body is not JSON. */
export async function exchange(
  fetch: Fetch,
  url: string,
  request: HttpRequest,
  { timeoutMs, signal }: Limits,
): Promise<{ status: number; json: unknown; retryAfterMs: number | undefined }> {
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  // Unlike `AbortSignal.timeout`, this keeps Node running while its fetch waits on a connection that has gone.
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(url, { ...request, signal: attempt.signal });
    const retryAfterMs = waitIn(response.headers?.get('retry-after') ?? '');
    return { status: response.status, json: parsedOrNull(await response.text()), retryAfterMs };
  } catch (error) {
    signal?.throwIfAborted();
    throw new UnreachableError(url, attempt.signal.aborted ? 'no reply in time' : causeOf(error), {
      cause: error,
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** A server's GraphQL address, from that or the site's. In a page, it may be relative. */
export function endpointOf(address: string): string {
  if (!/^\s*((http|ws)s?:\/\/|[./])/i.test(address))
    throw new TypeError(`The address "${address}" must start with http:// or https://.`);
  const page = (globalThis as { location?: { href: string } }).location?.href;
  const url = new URL(address.trim().replace(/^ws(?=s?:)/i, 'http'), page);
  return `${url.origin}${url.pathname.replace(/\/(graphql\/?)?$/, '')}/graphql`;
}

export function jwksUrlOf(endpoint: string): string {
  return new URL('.well-known/jwks.json', endpoint).href;
}

/** Retry-After has seconds, or a date. */
function waitIn(retryAfter: string): number | undefined {
  const ms = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return ms > 0 ? ms : undefined;
}

export function parsedOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** As in ECONNREFUSED, which Node's fetch gives as the cause of its own error. */
function causeOf(error: unknown): string {
  const { code, message, cause } = error as { code?: unknown; message?: unknown; cause?: unknown };
  return cause ? causeOf(cause) : String(typeof code === 'string' ? code : message);
}
