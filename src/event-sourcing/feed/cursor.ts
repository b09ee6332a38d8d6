import { refuse, type Refusal } from '../../refusal.js';

/** A place in the feed. The checksum tells the event there from another that a diverged database has in its place. */
export interface Place {
  readonly position: number;
  readonly checksum: string;
}

export const CHECKSUM_LENGTH = 16;
const CURSOR = new RegExp(`^(0|[1-9]\\d{0,14}) [0-9a-f]{${CHECKSUM_LENGTH}}$`);

/** Readers store these, so the form never changes. */
export function cursorOf({ position, checksum }: Place): string {
  // A hash that was tampered with may be any text.
  const digits = checksum.replace(/[^0-9a-f]/g, '').padEnd(CHECKSUM_LENGTH, '0');
  return Buffer.from(`${position} ${digits}`).toString('base64url');
}

/** Before the first position, in any database. */
export const START: string = cursorOf({ position: 0, checksum: '' });

/** A cursor as it was sent, perhaps from a file with its last newline. */
export function readCursor(sent: string | null | undefined): string {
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
    `This database does not have that cursor's event at position ${position}: it was restored from an older copy, or is another site's. Read the feed again from the start.`,
  );
}
