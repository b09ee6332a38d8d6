import { useSyncExternalStore } from 'react';
import { Signal } from '../signal.js';

const changed = new Signal();
const reconnecting = new Set<unknown>();
let connections = 0;

/** Notes whether one request or subscription is waiting for the server to come back. */
export function setReconnecting(who: unknown, is: boolean): void {
  if (is) reconnecting.add(who);
  else reconnecting.delete(who);
  changed.raise();
}

export function countConnection(): void {
  connections++;
  changed.raise();
}

export function useIsReconnecting(): boolean {
  return useSyncExternalStore(changed.listen, () => reconnecting.size > 0);
}

/** How many times the socket has opened. What no subscription can resume is asked for again when this changes. */
export function useConnections(): number {
  return useSyncExternalStore(changed.listen, () => connections);
}
