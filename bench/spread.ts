/** Times in milliseconds, in words. */
export function spread(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string =>
    `${(sorted[Math.ceil(share * sorted.length) - 1] ?? 0).toFixed(0)} ms`;
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, slowest ${at(1)}`;
}
