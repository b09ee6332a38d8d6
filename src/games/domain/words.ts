/** A count with its noun, as in "1 guess" or "2 guesses". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** As in "Ada, Grace and Alan". */
export function listInWords(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** As in "4.2 s" or "3 min 5 s". */
export function duration(ms: number): string {
  if (ms < 60_000) return `${(Math.floor(ms / 100) / 10).toFixed(1)} s`;
  const minutes = Math.floor(ms / 60_000);
  return minutes < 60
    ? `${minutes} min ${Math.floor(ms / 1000) % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** As in "2 minutes" or "90 seconds". */
export function timeLimit(seconds: number): string {
  if (seconds % 3600 === 0) return counted(seconds / 3600, 'hour');
  return seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
}
