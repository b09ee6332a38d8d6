import { rounded, verdictOn, type Figure, type Target } from './figure.js';
import { median } from './rounds.js';

const WIDTH = 760;
const ROW = 46;
const [LEFT, SPAN] = [16, 620];
const COLOURS = { aim: '#1a7f37', must: '#0969da', MISSED: '#cf222e', '': '' };

type Judged = Figure & { readonly rounds: readonly number[]; readonly target: Target };

/** An SVG with a bar for each figure that has a target. Of those that share a heading, the worst stands for all. */
export function chartOf(figures: readonly Figure[]): string {
  const byHeading = new Map<string | undefined, Judged>();
  const judged = figures.filter((figure): figure is Judged => Boolean(figure.target && figure.rounds));
  const load = ({ rounds, target }: Judged): number => median(rounds) / target.must;
  for (const figure of judged) {
    const heading = figure.name.split(':')[0];
    const other = byHeading.get(heading);
    if (!other || load(figure) > load(other)) byHeading.set(heading, figure);
  }
  const bars = Array.from(byHeading.values(), barOf);
  const height = bars.length * ROW + 44;
  const key =
    'Median round, with a line from the lowest to the highest. Green reaches the aim, blue the must, red neither.';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13" fill="#1f2328">
<rect width="${WIDTH}" height="${height}" rx="8" fill="#fff"/>
${bars.join('\n')}
<text x="${LEFT}" y="${height - 12}" font-size="11" fill="#59636e">${key}</text>
</svg>
`;
}

function barOf(figure: Judged, index: number): string {
  const { name, rounds, unit = '', target } = figure;
  const largest = Math.max(...rounds, target.must, target.aim ?? 0);
  const x = (value: number): number => Math.round(LEFT + (value / largest) * SPAN);
  const mark = (label: string, value: number | undefined): string =>
    value === undefined
      ? ''
      : `<path d="M${x(value)} 18v17" stroke="#1f2328"/><text x="${x(value) + 3}" y="41" font-size="10">${label} ${value}</text>`;
  const title = name.replace(':', ', at worst:');
  return `<g transform="translate(0 ${index * ROW + 12})">
  <text x="${LEFT}" y="13">${title} <tspan fill="#59636e" font-size="11">(${target.better} is better)</tspan></text>
  <rect x="${LEFT}" y="20" width="${x(median(rounds)) - LEFT}" height="11" fill="${COLOURS[verdictOn(figure)]}" opacity=".75"/>
  <path d="M${x(Math.min(...rounds))} 25.5H${x(Math.max(...rounds))}" stroke="#1f2328"/>
  ${mark('must', target.must)}${mark('aim', target.aim)}
  <text x="${WIDTH - LEFT}" y="30" text-anchor="end" font-weight="bold">${rounded(median(rounds))}${unit}</text>
</g>`;
}
