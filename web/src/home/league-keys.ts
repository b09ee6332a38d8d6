import { leagueOf } from '../../../src/rules/league.js';
import { Refusal } from '../../../src/rules/refusal.js';
import { device, type Stored } from '../device/storage.js';

const KEY_BYTES = 16;

/** The keys that were made or entered on this device, by their league's id. */
export const leagueKeys: Stored<Readonly<Partial<Record<string, string>>>> = device.item('league-keys', {});

/** Gives the id of the key's league, or null if this could not be a key. */
export function keepLeagueKey(key: string): string | null {
  const league = leagueOf(key);
  if (league instanceof Refusal) return null;
  leagueKeys.update((keys) => ({ ...keys, [league]: key }));
  return league;
}

export function makeLeagueKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  keepLeagueKey(key);
  return key;
}
