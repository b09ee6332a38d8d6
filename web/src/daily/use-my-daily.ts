import { useEffect } from 'react';
import type { Answer } from '../api/client.js';
import { MyDailyDocument, type MyDailyQuery } from '../api/operations.generated.js';
import { usePolled } from '../api/use-polled.js';
import { noteName } from '../device/player.js';

const POLL_MS = 20_000;

export type MyDaily = NonNullable<MyDailyQuery['me']>['player'];

/** How the player with this key stands on a date. They may be playing on another device, and their rank moves. */
export function useMyDaily(date: string, key: string): Partial<Answer<MyDaily>> {
  const { data, error } = usePolled(MyDailyDocument, { date }, POLL_MS, 0, key);
  const player = data?.me?.player;
  useEffect(() => player && noteName(player), [player]);
  return player ? { data: player } : { error };
}
