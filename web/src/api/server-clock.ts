import { useSyncExternalStore } from 'react';
import { Signal } from '../signal.js';
import { query, server } from './client.js';
import { ServerTimeDocument } from './operations.generated.js';

const TICK_MS = 200;
// The answer is taken to come from the middle of the round trip, which is too rough if that was slow.
const SLOW_TRIP_MS = 1000;
const MOST_TRIES = 3;
const LARGEST_DRIFT_MS = 1000;

// One clock for the page, however many countdowns read it.

const ticked = new Signal();
let readers = 0;
let timer: number | undefined;
let now: number | null = null;
/** How far the server's clock is ahead of the device's. */
let ahead: number | null = null;
/** The device's clock less the page's steady one, when that was measured; null if it must be measured again. */
let measuredOrigin: number | null = null;
let isMeasuring = false;

// It may be another node that answers now.
server.onConnect(() => (measuredOrigin = null));

/** Whole seconds until a time on the server's clock, whatever this device's says. Null until that is known. */
export function useSecondsUntil(deadline: number): number | null {
  return useSyncExternalStore(subscribe, () =>
    now === null ? null : Math.max(0, Math.ceil((deadline - now) / 1000)),
  );
}

function subscribe(listener: () => void): () => void {
  const unsubscribe = ticked.listen(listener);
  if (readers++ === 0) {
    timer = window.setInterval(tick, TICK_MS);
    tick();
  }
  return () => {
    unsubscribe();
    if (--readers > 0) return;
    clearInterval(timer);
    now = null;
  };
}

function tick(): void {
  // Date.now() and performance.now() drift apart when the device sleeps, or its clock is set.
  const isMeasured = measuredOrigin !== null && Math.abs(clockOrigin() - measuredOrigin) < LARGEST_DRIFT_MS;
  if (!isMeasured && !isMeasuring) void measure();
  now = ahead === null ? null : Date.now() + ahead;
  ticked.raise();
}

async function measure(): Promise<void> {
  isMeasuring = true;
  let shortestTrip = Infinity;
  for (let tries = 0; tries < MOST_TRIES && shortestTrip > SLOW_TRIP_MS; tries++) {
    const askedAt = performance.now();
    const { data } = await query(ServerTimeDocument, {});
    const trip = performance.now() - askedAt;
    if (!data || trip >= shortestTrip) continue;
    shortestTrip = trip;
    ahead = new Date(data.serverTime).getTime() + trip / 2 - Date.now();
  }
  measuredOrigin = clockOrigin();
  isMeasuring = false;
}

function clockOrigin(): number {
  return Date.now() - performance.now();
}
