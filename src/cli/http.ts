import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { LARGEST_FILE_BYTES } from '../games/domain/transcript.js';
import { readUpTo } from './transcript-file.js';

const REPLY_TIMEOUT_MS = 30_000;

/** No reply came, so the request may or may not have arrived. */
export class Unreachable extends Error {
  constructor(url: string, why: string, options?: ErrorOptions) {
    super(`Cannot reach ${url} (${why}). Check that the server is running there.`, options);
  }
}

export interface PostOptions {
  readonly headers?: Record<string, string>;
  readonly timeoutMs?: number;
}

/**
 * Posts JSON. The server may be anyone's, so its reply is bounded in size and time.
 * Not with `fetch`, which in Node 20 never settles if its first connection is closed at once.
 */
export async function post(
  url: string,
  json: object,
  { headers = {}, timeoutMs = REPLY_TIMEOUT_MS }: PostOptions = {},
): Promise<{ status: number; body: Buffer }> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = { method: 'POST', headers: { 'content-type': 'application/json', ...headers }, signal };
      (url.startsWith('https') ? https : http)
        .request(url, options, resolve)
        .on('error', reject)
        .end(JSON.stringify(json));
    });
    return { status: response.statusCode ?? 0, body: await readUpTo(response, LARGEST_FILE_BYTES) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const why = signal.aborted ? 'no reply in time' : (code ?? message);
    throw new Unreachable(url, why, { cause: error });
  }
}
