import { median } from './rounds.js';

/** One line of the report. */
export interface Figure {
  readonly name: string;
  /** What was measured, in words. */
  readonly measured: string;
  /** The result of each round. */
  readonly rounds?: readonly number[];
  readonly unit?: string;
}

/** Three digits, as more would only be noise. */
export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: value < 1 ? 2 : 3 });
}

/** Two series that were measured in alternating rounds. Each round gives a ratio, so a slow minute slows both. */
export function compare(
  name: string,
  [ours, theirs]: readonly [readonly number[], readonly number[]],
  unit: string,
): Figure {
  return {
    name,
    measured: `${rounded(median(ours))} against ${rounded(median(theirs))} ${unit}`,
    rounds: ours.map((value, round) => value / (theirs[round] ?? NaN)),
    unit: '×',
  };
}

export const HEADING = `| measure | measured | result | lowest to highest round |
| - | - | - | - |`;

/** A row of a Markdown table. */
export function rowOf({ name, measured, rounds, unit = '' }: Figure): string {
  const range = rounds?.[1] ? `${rounded(Math.min(...rounds))} to ${rounded(Math.max(...rounds))}` : '';
  return `| ${[name, measured, rounds ? rounded(median(rounds)) + unit : '', range].join(' | ')} |`;
}
