import { useEffect } from 'react';
import { dailyIdOf } from '../../../src/daily/domain/daily.js';
import { MyDailyDocument, type MyDailyQuery } from '../api/operations.generated.js';
import { usePolled } from '../api/use-polled.js';
import { noteName, type DevicePlayer } from '../device/player.js';
import { useToday } from './use-today.js';

const POLL_MS = 20_000;

export type MyDaily = NonNullable<MyDailyQuery['me']>['player'] & { readonly isErased: boolean };

/** How a player stands on a date. They may be playing on another device, and their rank moves. */
export function useMyDaily(
  date: string,
  own: DevicePlayer | null,
  changes = 0,
  game?: string,
): MyDaily | undefined {
  const { today } = useToday();
  const variables = own && { date, today, game, gameId: dailyIdOf(own.id, date, game) };
  const { data } = usePolled(MyDailyDocument, variables, POLL_MS, changes, own?.key);
  const player = data?.me?.player;
  useEffect(() => player && noteName(player), [player]);
  return player && { ...player, isErased: Boolean(data.erasure) };
}
