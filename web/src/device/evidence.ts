import type { StoredEvent } from '../../../src/event-sourcing/domain/event.js';
import { device, type Stored } from './storage.js';

/** What this device can show of a game, whatever the server later does with it. */
export interface Evidence {
  /** The log as the server first gave it. It only ever grows. */
  readonly events: readonly StoredEvent[];
  readonly receipts: readonly string[];
}

export function evidenceOf(gameId: string): Stored<Evidence> {
  return device.item<Evidence>(`evidence:${gameId}`, { events: [], receipts: [] });
}

/** The same event signed again with a newer key adds nothing, and the file would then need both keys to pass. */
export function keepSignedReceipt(gameId: string, receipt: string): void {
  const { events, receipts } = evidenceOf(gameId).read();
  const [header, payload] = receipt.split('.');
  const isKnown = (kept: string): boolean =>
    kept === receipt || (kept.split('.')[1] === payload && kept.split('.')[0] !== header);
  if (!receipts.some(isKnown)) evidenceOf(gameId).write({ events, receipts: [...receipts, receipt] });
}

/** Keeps those that continue the log. A server that has rewritten it gives none that do. */
export function keepEvents(gameId: string, given: readonly StoredEvent[]): void {
  const kept = evidenceOf(gameId).read();
  const events = [...kept.events];
  for (const event of given) {
    if (event.gameId === gameId && event.previousHash === (events.at(-1)?.hash ?? null)) events.push(event);
  }
  if (events.length > kept.events.length) evidenceOf(gameId).write({ ...kept, events });
}
