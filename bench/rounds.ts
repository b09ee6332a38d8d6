type Contenders<Name extends string, Result> = Record<Name, () => Promise<Result>>;

/** `inRounds`, after each contender has run once to warm up. */
export async function alternate<Name extends string, Result>(
  rounds: number,
  contenders: Contenders<Name, Result>,
): Promise<Record<Name, Result[]>> {
  for (const run of Object.values<() => Promise<Result>>(contenders)) await run();
  return inRounds(rounds, contenders);
}

/** Runs all in turn for some rounds, each round starting with another. Gives each one's results, by round. */
export async function inRounds<Name extends string, Result>(
  rounds: number,
  contenders: Contenders<Name, Result>,
): Promise<Record<Name, Result[]>> {
  const all = Object.entries<() => Promise<Result>>(contenders).map(([name, run]) => ({
    name,
    run,
    results: [] as Result[],
  }));
  for (let round = 0; round < rounds; round++) {
    const first = round % all.length;
    for (const { run, results } of [...all.slice(first), ...all.slice(0, first)]) results.push(await run());
  }
  return Object.fromEntries(all.map(({ name, results }) => [name, results])) as Record<Name, Result[]>;
}

/** How many milliseconds some work takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Does some work for each of `count` items, a few at once. */
export async function inParallel(
  count: number,
  width: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: width }, worker));
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Times in milliseconds, in words. */
export function spread(times: readonly number[]): string {
  const at = (share: number): string => `${percentile(times, share).toFixed(0)} ms`;
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, slowest ${at(1)}`;
}
