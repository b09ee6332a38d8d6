import type { AnyVariables, TypedDocumentNode } from 'urql';
import { client, codeOf, isOutage } from './client.js';
import { setTroubled } from './connection.js';
import { socket } from './socket.js';

const LONGEST_WAIT_MS = 3000;
// Too many subscriptions from this address, or one that fell behind.
const LIMITS: readonly unknown[] = ['RATE_LIMITED', 'LIMIT_EXCEEDED'];

/**
 * Keeps a subscription open through any outage, until the function that it returns is called. It asks for the
 * variables at each attempt, so that it can resume.
 */
export function follow<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: () => Variables,
  onData: (data: Data) => void,
  onGone?: () => void,
): () => void {
  const source = Symbol();
  let failures = 0;
  let timer: number | undefined;
  let subscription = open();
  const stopListening = socket.on('connected', () => setTroubled(source, false));

  function open(): { unsubscribe(): void } {
    return client.subscription(document, variables()).subscribe(({ data, error }) => {
      setTroubled(source, !!error?.networkError);
      if (codeOf(error) === 'GAME_NOT_FOUND') onGone?.();
      if (error && (isOutage(error) || LIMITS.includes(codeOf(error)))) reopenSoon();
      else failures = 0;
      if (data) onData(data);
    });
  }

  function reopenSoon(): void {
    subscription.unsubscribe();
    // The jitter keeps a restarted server from being met by all of its clients at once.
    const wait = Math.min(250 * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    clearTimeout(timer);
    timer = window.setTimeout(() => (subscription = open()), wait);
  }

  return () => {
    clearTimeout(timer);
    subscription.unsubscribe();
    stopListening();
    setTroubled(source, false);
  };
}
