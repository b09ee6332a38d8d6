import { useEffect, useRef } from 'react';
import { useQuery, type AnyVariables, type TypedDocumentNode, type UseQueryState } from 'urql';

/**
 * A query that no subscription covers, asked again at intervals while the page is in view, and at once when `changes` grows.
 * The last answer stays until the next has come.
 */
export function usePolled<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  intervalMs: number,
  changes = 0,
): UseQueryState<Data, Variables> {
  const [state, askAgain] = useQuery({ query, variables });
  const { fetching } = state;
  useEffect(() => {
    // The wait starts with the answer, so that a slow server is not asked twice at once.
    if (fetching) return undefined;
    const askIfInView = (): void => {
      if (!document.hidden) askAgain();
    };
    const timer = setTimeout(askIfInView, intervalMs);
    document.addEventListener('visibilitychange', askIfInView);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', askIfInView);
    };
  }, [fetching, askAgain, intervalMs]);

  const answered = useRef(changes);
  useEffect(() => {
    // An answer that is on its way may be older than the change.
    if (fetching || answered.current === changes) return;
    answered.current = changes;
    askAgain();
  }, [fetching, askAgain, changes]);
  return state;
}
