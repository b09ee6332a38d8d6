import { useEffect, useState } from 'react';
import type { Document } from '../../../src/lib/client/document.js';
import { follow } from './follow.js';

/** Counts a subscription's results, so that a paged list can be read again when the count grows. */
export function useChanges<Variables extends object>(
  document: Document<unknown, Variables>,
  variables: NoInfer<Variables>,
): number {
  const [changes, setChanges] = useState(0);
  const asked = JSON.stringify(variables);
  useEffect(
    () =>
      follow(
        document,
        () => JSON.parse(asked) as Variables,
        () => setChanges((count) => count + 1),
      ),
    [document, asked],
  );
  return changes;
}
