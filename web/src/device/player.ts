import { BASE_PATH } from '../site.js';
import { typedName } from './name.js';
import { device, tab, useStored, type Stored } from './storage.js';

export interface DevicePlayer {
  readonly id: string;
  /** As the server last gave it. */
  readonly name: string;
  readonly key: string;
  /** Whether the key is known to be somewhere else too, or only the one that it replaced can be. */
  readonly backup?: 'saved' | 'outdated';
  /** The idempotency key of a replacement that has had no answer. Only it can get the new key. */
  readonly replacing?: string | undefined;
}

/** Whom this device is signed in as. */
export const ownPlayer: Stored<DevicePlayer | null> = device.item<DevicePlayer | null>('player', null);

/** The last key that the server refused, unless it has taken it since: a site that is being restored may know it again. */
const refusedKey = tab.item<string | null>('refused-key', null);

const channel = new BroadcastChannel('cowbell:sign-out');
// Another tab has emptied what all tabs share. Each has storage of its own too, and moves that it is still sending.
channel.addEventListener('message', () => {
  tab.clear();
  startAt('/');
});

export function keepPlayer(player: DevicePlayer): void {
  ownPlayer.write(player);
  typedName.write(player.name);
}

/** A player's own name is not changed by what they are called in one game. */
export function keepGuestName(name: string): void {
  if (!ownPlayer.read()) typedName.write(name);
}

export function noteKey(key: string, isRefused: boolean): void {
  if (isRefused ? key === ownPlayer.read()?.key : key === refusedKey.read())
    refusedKey.write(isRefused ? key : null);
}

/** Whether the server refuses this device's key, with no new one on its way. */
export function useHasKeyEnded(): boolean {
  const [player, refused] = [useStored(ownPlayer), useStored(refusedKey)];
  return player?.key === refused && !player.replacing;
}

/** Takes a name that may have been changed on another device. */
export function noteName({ id, name }: Pick<DevicePlayer, 'id' | 'name'>): void {
  const player = ownPlayer.read();
  if (player?.id === id && player.name !== name) keepPlayer({ ...player, name });
}

/** Removes all that the site keeps in this browser, and starts every tab afresh: as nobody, or as this player. */
export function forgetEverything(next?: DevicePlayer, address = '/'): void {
  device.clear();
  tab.clear();
  if (next) keepPlayer(next);
  channel.postMessage(null);
  startAt(address);
}

/** A reply that is still on its way must not be stored. */
function startAt(address: string): void {
  for (const area of [device, tab]) area.freeze();
  const url = new URL(BASE_PATH + address, location.href);
  const isSamePage = url.hash !== '' && url.pathname === location.pathname;
  location.replace(url);
  if (isSamePage) location.reload();
}
