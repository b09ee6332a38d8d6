import type { Document } from '../../../src/lib/client/document.js';
import { RefusalError, UnreachableError } from '../../../src/lib/client/errors.js';
import type { ShouldRetry } from '../../../src/lib/client/retry.js';
import { cancellable, failedRequestId, server } from './client.js';
import { setReconnecting } from './connection.js';

/**
 * Keeps a subscription open through any outage, until the function that it returns is called. It asks for the
 * variables at each attempt, so that it can resume.
 */
export function follow<Data, Variables extends object>(
  document: Document<Data, Variables>,
  variables: () => NoInfer<Variables>,
  onData: (data: Data) => void,
  onGone?: () => void,
): () => void {
  return cancellable(async (signal) => {
    const calm = (): void => setReconnecting(signal, false);
    const shouldRetry: ShouldRetry = ({ error }) => {
      const requestId = failedRequestId(error);
      setReconnecting(signal, error instanceof UnreachableError || requestId !== undefined, requestId);
      return true;
    };
    const stopListening = server.onConnect(calm);
    try {
      for await (const data of server.subscribe(document, variables, { signal, shouldRetry })) {
        calm();
        onData(data);
      }
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      if (error.code === 'GAME_NOT_FOUND' || error.code === 'TOURNAMENT_NOT_FOUND') onGone?.();
    } finally {
      stopListening();
      calm();
    }
  });
}
