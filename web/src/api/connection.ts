import { useSyncExternalStore } from 'react';
import { Signal } from '../signal.js';

const changed = new Signal();
const troubled = new Set<unknown>();
let connections = 0;

/** Notes whether one request or subscription is waiting for the server to come back. */
export function setReconnecting(who: unknown, is: boolean): void {
  if (is) troubled.add(who);
  else troubled.delete(who);
  changed.raise();
}

export function countConnection(): void {
  connections++;
  changed.raise();
}

export function useIsReconnecting(): boolean {
  return useSyncExternalStore(changed.listen, () => troubled.size > 0);
}

/** How many times the socket has opened. What no subscription can resume is asked for again when this changes. */
export function useConnections(): number {
  return useSyncExternalStore(changed.listen, () => connections);
}
