import { useEffect, useRef, useState } from 'react';
import type { Document } from '../../../src/lib/client/document.js';
import { sleep } from '../../../src/lib/client/retry.js';
import { cancellable, query, type Answer } from './client.js';

/**
 * A query that no subscription covers, asked again at intervals while the page is in view, and at once when `changes` grows.
 * The last answer stays until the next has come. With null for its variables, it is not asked.
 */
export function usePolled<Data, Variables extends object>(
  polled: Document<Data, Variables>,
  variables: NoInfer<Variables> | null,
  intervalMs: number,
  changes = 0,
  playerKey?: string,
): Partial<Answer<Data>> {
  const [answer, setAnswer] = useState<Answer<Data>>();
  const pause = useRef<AbortController>();
  useEffect(() => pause.current?.abort(), [changes]);

  const asked = JSON.stringify(variables);
  useEffect(
    () =>
      cancellable(async (signal) => {
        if (asked === 'null') return;
        const endPause = (): void => pause.current?.abort();
        signal.addEventListener('abort', endPause);
        document.addEventListener('visibilitychange', () => document.hidden || endPause(), { signal });
        for (;;) {
          // Made before asking, as an answer that is on its way may be older than a change.
          const { signal: changed } = (pause.current = new AbortController());
          setAnswer(await query(polled, JSON.parse(asked) as Variables, signal, playerKey));
          // The wait starts with the answer, so that a slow server is not asked twice at once.
          do await sleep(intervalMs, changed);
          while (document.hidden && !changed.aborted);
          signal.throwIfAborted();
        }
      }),
    [polled, asked, intervalMs, playerKey],
  );
  return (variables && answer) ?? {};
}
