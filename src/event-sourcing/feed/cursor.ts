import { refuse, type Refusal } from '../../refusal.js';

/** A place in the feed. The checksum tells the events up to there from those of a diverged database. */
export interface Place {
  readonly position: number;
  readonly checksum: string;
}

export const CHECKSUM_LENGTH = 16;
const CURSOR = new RegExp(`^(0|[1-9]\\d{0,14}) [0-9a-f]{${CHECKSUM_LENGTH}}$`);

/** Readers store these, so the form never changes. Null is before the first position, in any database. */
export function cursorOf(place: Place | null): string {
  const { position, checksum } = place ?? { position: 0, checksum: '0'.repeat(CHECKSUM_LENGTH) };
  return Buffer.from(`${position} ${checksum}`).toString('base64url');
}

export const START: string = cursorOf(null);

/** A cursor as it was sent, perhaps from a file with its last newline. */
export function readFeedCursor(sent: string | null | undefined): string {
  const cursor = sent?.trim() ?? START;
  positionOf(cursor);
  return cursor;
}

export function positionOf(cursor: string): number {
  const bytes = Buffer.from(cursor, 'base64url');
  const position = bytes.toString('base64url') === cursor && CURSOR.exec(bytes.toString())?.[1];
  if (position) return Number(position);
  throw refuse('INVALID_ARGUMENT', 'after must be a cursor that the feed gave out. Check that it is whole.');
}

export function diverged(position: number): Refusal {
  return refuse(
    'FEED_DIVERGED',
    `This database does not have that cursor's events, up to position ${position}: it was restored from an older copy, or is another site's. Read the feed again from the start.`,
  );
}
