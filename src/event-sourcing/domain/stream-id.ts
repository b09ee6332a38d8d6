/** A UUID, as a group for use in a pattern. */
export const STREAM_ID = '([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})';
const WHOLE_STREAM_ID = new RegExp(`^${STREAM_ID}$`);

/** An id as it was typed or pasted; null if no stream could have it. */
export function readStreamId(typed: string): string | null {
  const id = typed.trim().toLowerCase();
  return WHOLE_STREAM_ID.test(id) ? id : null;
}

/** Ids are random, so how far along they are says how much is done, with no need to count them first. */
export function shareBefore(streamId: string | null): number {
  return streamId === null ? 1 : parseInt(streamId.slice(0, 8), 16) / 2 ** 32;
}
