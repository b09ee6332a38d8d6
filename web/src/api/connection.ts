import { useSyncExternalStore } from 'react';
import { Signal } from '../signal.js';

const changed = new Signal();
/** With the id of the request that the server first failed on, if that is why. */
const reconnecting = new Map<unknown, string | undefined>();
let connections = 0;

/** Notes whether one request or subscription is waiting for the server to come back. */
export function setReconnecting(who: unknown, is: boolean, failedRequestId?: string): void {
  if (is) reconnecting.set(who, reconnecting.get(who) ?? failedRequestId);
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

export function useFailedRequestId(): string | undefined {
  return useSyncExternalStore(changed.listen, () => [...reconnecting.values()].find(Boolean));
}

/** How many times the socket has opened. What no subscription can resume is asked for again when this changes. */
export function useConnections(): number {
  return useSyncExternalStore(changed.listen, () => connections);
}
