import { retryExchange } from '@urql/exchange-retry';
import {
  Client,
  fetchExchange,
  mapExchange,
  subscriptionExchange,
  type CombinedError,
  type Operation,
} from 'urql';
import { API_URL } from '../site.js';
import { setTroubled } from './connection.js';
import { socket } from './socket.js';

const REPLY_TIMEOUT_MS = 10_000;

export const client: Client = new Client({
  url: API_URL,
  preferGetMethod: false,
  // A phone that has slept can hold a dead connection for minutes.
  fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(REPLY_TIMEOUT_MS) }),
  exchanges: [
    retryExchange({
      retryIf: isWorthRetrying,
      maxNumberAttempts: Infinity,
      initialDelayMs: 200,
      maxDelayMs: 3000,
    }),
    mapExchange({
      onOperation: ({ kind, key }) => {
        if (kind === 'teardown') setTroubled(key, false);
      },
      onResult: ({ error, operation }) =>
        setTroubled(operation.key, !!error && isWorthRetrying(error, operation)),
    }),
    fetchExchange,
    subscriptionExchange({
      forwardSubscription: ({ query = '', variables }) => ({
        subscribe: (sink) => ({ unsubscribe: socket.subscribe({ query, variables }, sink) }),
      }),
    }),
  ],
});

/** Whether the server never gave its answer, as opposed to refusing. */
export function isOutage(error: CombinedError): boolean {
  const code = codeOf(error);
  return !!error.networkError || code === 'UNAVAILABLE' || code === 'INTERNAL_SERVER_ERROR';
}

export function codeOf(error: CombinedError | undefined): unknown {
  return error?.graphQLErrors[0]?.extensions.code;
}

/** An error in words for the player. */
export function inWords(error: CombinedError | undefined): string {
  return error?.graphQLErrors[0]?.message ?? 'The server cannot be reached. Try again in a moment.';
}

/** Every command that a page sends is safe to repeat. A subscription reopens by itself, as only it knows where to resume. */
function isWorthRetrying(error: CombinedError, { kind }: Operation): boolean {
  // A player whose move is held back is told for how long. A query has nobody to tell, and waits only a moment.
  if (codeOf(error) === 'RATE_LIMITED') return kind === 'query';
  return isOutage(error) && kind !== 'subscription';
}
