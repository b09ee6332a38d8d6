import { addDays } from './calendar.js';

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

/** From a player's ended dailies, in any order. The last run is current until the date after it is failed, or is before `today`. */
export function streakOf(
  days: readonly { readonly date: string; readonly solved: boolean }[],
  today: string,
): Streak {
  let [run, longest, next] = [0, 0, ''];
  for (const date of days.flatMap((day) => (day.solved ? day.date : [])).sort()) {
    run = date === next ? run + 1 : 1;
    longest = Math.max(longest, run);
    next = addDays(date, 1);
  }
  const isBroken = next < today || days.some(({ date }) => date === next);
  return { current: isBroken ? 0 : run, longest };
}
