import { Connection } from '../../../src/lib/client/connection.js';
import { isRepeatable, type Document } from '../../../src/lib/client/document.js';
import { isRefusal, RefusalError, UnreachableError } from '../../../src/lib/client/errors.js';
import type { ShouldRetry } from '../../../src/lib/client/retry.js';
import { noteKey } from '../device/player.js';
import { API_URL } from '../site.js';
import { countConnection, setReconnecting } from './connection.js';

/** The client library's connection. Only the requests that need the player's key are given it. Its socket stays open from one page to the next. */
export const server: Connection = new Connection({ url: API_URL, socket: { lazyCloseTimeout: 5000 } });
server.onConnect(countConnection);
addEventListener('offline', () => void server.reconnect());

/** For whatever can be sent again, it comes only when the server has answered, however long that takes. */
export type Answer<Data> =
  | { readonly data: Data; readonly error?: undefined }
  | { readonly data?: undefined; readonly error: RefusalError };

export function query<Data, Variables extends object>(
  document: Document<Data, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
  playerKey?: string,
): Promise<Answer<Data>> {
  return answerTo(playerKey, (shouldRetry) =>
    server.request(document, variables, { shouldRetry, signal, playerKey }),
  );
}

/** A command that is not safe to repeat is sent once. At a rate limit it does not wait: the player is told for how long. */
export function command<Data, Input>(
  document: Document<Data, { input: Input }>,
  input: NoInfer<Input>,
  playerKey?: string,
  signal?: AbortSignal,
): Promise<Answer<Data>> {
  return answerTo(playerKey, (keepTrying) => {
    const shouldRetry: ShouldRetry = (failure) =>
      !isRefusal(failure.error, 'RATE_LIMITED') && keepTrying(failure);
    return server.request(
      document,
      { input },
      { shouldRetry, playerKey, signal, idempotent: isRepeatable(document) },
    );
  });
}

export function dataIn<Data>({ data, error }: Answer<Data>): Data {
  if (error) throw error;
  return data;
}

/** A rate limit says nothing of an earlier try, which may have been stored. */
export function isSettled({ error }: Answer<unknown>): boolean {
  return error?.code !== 'RATE_LIMITED';
}

/** For an effect: runs `work` until the function that it returns is called. */
export function cancellable(work: (signal: AbortSignal) => Promise<unknown>): () => void {
  const running = new AbortController();
  work(running.signal).catch((error: unknown) => {
    if (!running.signal.aborted) throw error;
  });
  return () => running.abort();
}

/** For a fault of the server's own: what its operator can find in the log. */
export function failedRequestId(error: unknown): string | undefined {
  return isRefusal(error, 'INTERNAL_SERVER_ERROR') ? error.details.requestId : undefined;
}

function withRequestId(error: RefusalError): RefusalError {
  const id = failedRequestId(error);
  return id ? new RefusalError(error.code, `${error.message} Request id: ${id}`, error.details) : error;
}

/** The page says that it is reconnecting from the first failure until the answer. */
async function answerTo<Data>(
  playerKey: string | undefined,
  send: (shouldRetry: ShouldRetry) => Promise<Data>,
): Promise<Answer<Data>> {
  const keepTrying: ShouldRetry = ({ error }) => {
    setReconnecting(send, true, failedRequestId(error));
    return true;
  };
  try {
    const data = await send(keepTrying);
    if (playerKey) noteKey(playerKey, false);
    return { data };
  } catch (error) {
    if (playerKey && isRefusal(error, 'UNAUTHENTICATED')) noteKey(playerKey, true);
    if (error instanceof RefusalError) return { error: withRequestId(error) };
    if (error instanceof UnreachableError)
      return {
        error: new RefusalError('UNAVAILABLE', 'The server did not answer. If nothing changes, try again.'),
      };
    throw error;
  } finally {
    setReconnecting(send, false);
  }
}
