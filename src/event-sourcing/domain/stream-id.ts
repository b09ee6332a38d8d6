/** A UUID, as a group for use in a pattern. */
export const STREAM_ID = '([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})';
const WHOLE_STREAM_ID = new RegExp(`^${STREAM_ID}$`);

/** An id as it was typed or pasted; null if no stream could have it. */
export function readStreamId(typed: string): string | null {
  const id = typed.trim().toLowerCase();
  return WHOLE_STREAM_ID.test(id) ? id : null;
}
