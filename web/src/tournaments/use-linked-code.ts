import { useSyncExternalStore } from 'react';
import { readCode } from '../../../src/tournaments/domain/code.js';

/** The code in the address's fragment, if it has one. */
export function useLinkedCode(): string | null {
  return useSyncExternalStore(onHashChange, () => readCode(location.hash.slice(1)));
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}
