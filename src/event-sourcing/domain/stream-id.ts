import { sha256 } from './sha256.js';
import { bareCode } from './typed-text.js';

/** A UUID, as a group for use in a pattern. */
export const STREAM_ID = '([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})';
const WHOLE_STREAM_ID = new RegExp(`^${STREAM_ID}$`);

/** An id as it was typed or pasted; null if no stream could have it. */
export function readStreamId(typed: string): string | null {
  if (WHOLE_STREAM_ID.test(typed)) return typed;
  const id = bareCode(typed).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  return WHOLE_STREAM_ID.test(id) ? id : null;
}

/**
 * The id of the one stream that may be created for this purpose and key, under the lock that every stream has.
 * Such ids are stored, so how they are made never changes. They look like random UUIDs.
 */
export function derivedId(purpose: string, key: string): string {
  const hex = sha256(JSON.stringify([purpose, key]));
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** Ids are random, so how far along they are says how much is done, with no need to count them first. */
export function shareBefore(streamId: string | null): number {
  return streamId === null ? 1 : parseInt(streamId.slice(0, 8), 16) / 2 ** 32;
}
