import { device, tab, type Stored } from './storage.js';

/** Stands in the place of a token for a seat of this device's player, whose key is sent instead. */
export const AS_PLAYER = 'player';

/** What lets this device act in one game. Without any, it watches. */
export interface Credentials {
  /** By the seat that each plays. */
  readonly tokens: Readonly<Partial<Record<number, string>>>;
  readonly hostToken: string | null;
  readonly inviteCode: string | null;
  /** So that playing again stays in the league. */
  readonly leagueKey: string | null;
  /** Its part in a match's draw. */
  readonly entropy?: string;
}

export function credentialsOf(gameId: string): Stored<Credentials> {
  return device.item<Credentials>(`keys:${gameId}`, {
    tokens: {},
    hostToken: null,
    inviteCode: null,
    leagueKey: null,
  });
}

export function keepCredentials(gameId: string, more: Partial<Credentials>): void {
  credentialsOf(gameId).update((keys) => ({ ...keys, ...more }));
}

export function isSeated({ tokens }: Credentials): boolean {
  return Object.keys(tokens).length > 0;
}

/** Which of this device's seats this tab is playing. */
export function seatChoice(gameId: string): Stored<number | null> {
  return tab.item<number | null>(`seat:${gameId}`, null);
}

/** The digits that a seat's player has crossed out. */
export function scratchPads(gameId: string): Stored<Readonly<Partial<Record<number, string>>>> {
  return device.item(`pads:${gameId}`, {});
}
