// Loaded into each program that a benchmark starts, to tell it of the program's memory.
import { existsSync, readFileSync } from 'node:fs';

export interface Memory {
  /** After collecting garbage: what JavaScript holds, and all that the process has in RAM. */
  readonly heap: number;
  readonly resident: number;
  /** The most that it ever had in RAM. */
  readonly peak: number;
}

function tell(): void {
  const { heapUsed, external, rss } = process.memoryUsage();
  const peak = peakKib() * 1024;
  process.send?.({ heap: heapUsed + external, resident: rss, peak } satisfies Memory);
}

/** On Linux, `maxRSS` starts at the parent's. */
function peakKib(): number {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

process.on('message', () => {
  globalThis.gc?.();
  tell();
});
process.on('exit', tell);
// The benchmark's line to the program must not keep it running.
process.channel?.unref();
