import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Fetch } from '../lib/client/http.js';
import { LARGEST_TOURNAMENT_BYTES } from '../tournaments/domain/transcript.js';
import { readUpTo } from './files.js';

export const REPLY_TIMEOUT_MS = 30_000;

/**
 * The server may be anyone's, so its reply is bounded in size. Node 20's own `fetch` also refuses some ports, and does
 * not notice if its first connection is closed at once.
 */
export const boundedFetch: Fetch = async (url, { body, ...options }) => {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    (/^https/i.test(url) ? https : http).request(url, options, resolve).on('error', reject).end(body);
  });
  const text = async (): Promise<string> => (await readUpTo(response, LARGEST_TOURNAMENT_BYTES)).toString();
  const headers = { get: (name: string) => response.headers[name]?.toString() ?? null };
  return { status: response.statusCode ?? 0, headers, text };
};
