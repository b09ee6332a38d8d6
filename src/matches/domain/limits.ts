export const MOST_SEATS = 12;
export const MOST_POINTS = 1_000_000;
export const LARGEST_MOVE_BYTES = 4096;
/** As a backup writes it. */
export const LARGEST_MATCH_BYTES = 4_000_000;
/** A transcript adds levels of its own, and must still be readable. */
export const DEEPEST_JSON = 20;

/** The length of a value in a backup, which escapes all but ASCII. */
export function bytesInBackup(value: unknown): number {
  const text = JSON.stringify(value);
  return text.length + 5 * (text.match(/[^ -~]/g)?.length ?? 0);
}
