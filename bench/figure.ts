import { median } from './rounds.js';

export interface Target {
  readonly must: number;
  readonly aim?: number;
  readonly better: 'higher' | 'lower';
}

/** One line of the report. */
export interface Figure {
  readonly name: string;
  /** What was measured, in words. */
  readonly measured: string;
  /** What a target is set on, in each round. */
  readonly rounds?: readonly number[];
  readonly unit?: string;
  readonly target?: Target;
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
  target?: Target,
): Figure {
  return {
    name,
    measured: `${rounded(median(ours))} against ${rounded(median(theirs))} ${unit}`,
    rounds: ours.map((value, round) => value / (theirs[round] ?? NaN)),
    unit: '×',
    target,
  };
}

export function verdictOn({ rounds = [], target }: Figure): 'aim' | 'must' | 'MISSED' | '' {
  if (!target) return '';
  const value = median(rounds);
  const reaches = (bound: number): boolean => (target.better === 'higher' ? value >= bound : value <= bound);
  if (target.aim !== undefined && reaches(target.aim)) return 'aim';
  return reaches(target.must) ? 'must' : 'MISSED';
}

export const HEADING = `| measure | measured | result | lowest to highest round | must | aim | reaches |
| - | - | - | - | - | - | - |`;

/** A row of a Markdown table. */
export function rowOf(figure: Figure): string {
  const { name, measured, rounds, unit = '', target } = figure;
  const shown = (value: number | undefined): string => (value === undefined ? '' : rounded(value) + unit);
  const range = rounds?.[1] ? `${rounded(Math.min(...rounds))} to ${rounded(Math.max(...rounds))}` : '';
  const result = shown(rounds && median(rounds));
  return `| ${[name, measured, result, range, shown(target?.must), shown(target?.aim), verdictOn(figure)].join(' | ')} |`;
}
