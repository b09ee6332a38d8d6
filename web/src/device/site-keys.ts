import { readJwks, type PublicKey } from '../../../src/receipts/domain/public-key.js';
import { isSigned, readReceipt } from '../../../src/receipts/domain/receipt.js';
import { server } from '../api/client.js';
import { device, type Stored } from './storage.js';

// A file can be checked while the server is away.
const TIMEOUT_MS = 5000;

/** The ids of the keys that this device takes for the site's, each with the time from which it has. */
export const acceptedKeys: Stored<Readonly<Record<string, number>>> = device.item('accepted-keys', {});
/** Every key that the site has published to this device, so that evidence has them whatever the site does later. */
export const seenKeys: Stored<readonly PublicKey[]> = device.item<readonly PublicKey[]>('seen-keys', []);
/** Those that it published when it last answered. */
export const publishedKeys: Stored<readonly PublicKey[]> = device.item<readonly PublicKey[]>(
  'published-keys',
  [],
);

let isFetching = false;

export function kidOf(receipt: string): string | null {
  const read = readReceipt(receipt);
  return (read && isSigned(read) && read.kid) || null;
}

/** The first key that the site signs with is accepted. Any other must be by the person. */
export function noteSigner(receipt: string): void {
  const kid = kidOf(receipt);
  if (kid === null) return;
  if (Object.keys(acceptedKeys.read()).length === 0) acceptKey(kid);
  if (isFetching || seenKeys.read().some((key) => key.kid === kid)) return;
  isFetching = true;
  void fetchSiteKeys().finally(() => (isFetching = false));
}

export function acceptKey(kid: string): void {
  acceptedKeys.update((all) => ({ [kid]: Date.now(), ...all }));
}

/** The keys that the site publishes now; null if it does not say. */
export async function fetchSiteKeys(): Promise<readonly PublicKey[] | null> {
  const once = { shouldRetry: () => false, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const read = await server.keys(once).then(readJwks, () => null);
  const keys = Array.isArray(read) ? read : null;
  const added = keys?.filter(({ x }) => !seenKeys.read().some((seen) => seen.x === x)) ?? [];
  if (added.length > 0) seenKeys.update((all) => [...all, ...added]);
  if (keys) publishedKeys.write(keys);
  return keys;
}
