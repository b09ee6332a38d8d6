import { useEffect, useState } from 'react';
import type { Document } from '../../../src/lib/client/document.js';
import { follow } from './follow.js';

/** Counts a subscription's results. One that has only a list's top, and no cursors, thus says when to read its pages again. */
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
