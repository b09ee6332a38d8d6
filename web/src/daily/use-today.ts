import { useSyncExternalStore } from 'react';
import { localDate } from '../../../src/lib/client/local-date.js';

const MINUTE_MS = 60_000;

/** This device's date, and the minutes until its next midnight. A day on which clocks change has 23 or 25 hours. */
export function useToday(): { readonly today: string; readonly minutesLeft: number } {
  const now = new Date(
    useSyncExternalStore(everySecond, () => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS),
  );
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return { today: localDate(now), minutesLeft: (midnight.getTime() - now.getTime()) / MINUTE_MS };
}

// A timer that was set for midnight would be late after the device has slept.
function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}
