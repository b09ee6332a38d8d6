import { leagueOf } from '../../../src/games/domain/league.js';
import { randomId } from '../../../src/lib/client/random-id.js';
import { Refusal, refuse } from '../../../src/refusal.js';
import { device, type Stored } from '../device/storage.js';

/** The keys that were made or entered on this device, by their league's id. */
export const leagueKeys: Stored<Readonly<Partial<Record<string, string>>>> = device.item('league-keys', {});

/** The id in a link to a league's table, or null if this is no such link. */
export function leagueInLink(pasted: string): string | null {
  return /[?&]league=(\w+)/.exec(pasted)?.[1] ?? null;
}

/** Members are sent both the key and the link, and the link is long enough to pass for another league's key. */
export function leagueOfTyped(key: string): string | Refusal {
  return leagueInLink(key) === null
    ? leagueOf(key)
    : refuse('INVALID_ARGUMENT', "That is the link to a league's table. Ask your organiser for its key.");
}

/** Gives the id of the key's league, or null if this could not be a key. */
export function keepLeagueKey(key: string): string | null {
  const league = leagueOfTyped(key);
  if (league instanceof Refusal) return null;
  leagueKeys.update((keys) => ({ ...keys, [league]: key }));
  return league;
}

export function makeLeagueKey(): string {
  const key = randomId();
  keepLeagueKey(key);
  return key;
}
