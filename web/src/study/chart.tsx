import type { ReactElement } from 'react';
import type { review } from '../../../src/games/domain/review.js';

export type Review = ReturnType<typeof review>[number];

const [WIDTH, HEIGHT, MARGIN] = [400, 210, 26];
// Beyond this many points, their labels would touch.
const MOST_LABELS = 12;

/** The numbers left after each guess, on a logarithmic scale: equal drops are equally good news. */
export function Chart({
  reviews,
  made,
}: {
  readonly reviews: readonly Review[];
  readonly made: number;
}): ReactElement {
  const all = reviews[0]?.candidatesBefore ?? 1;
  const counts = [all, ...reviews.map(({ candidatesAfter }) => candidatesAfter)];
  const floor = HEIGHT - MARGIN;
  const x = (guess: number): number => MARGIN + (guess / reviews.length) * (WIDTH - 2 * MARGIN);
  const y = (count: number): number => floor - 6 - (Math.log(count) / Math.log(all)) * (floor - 6 - MARGIN);
  const line = counts.map((count, guess) => `${x(guess)},${y(count)}`).join(' ');
  const every = Math.ceil(counts.length / MOST_LABELS);

  return (
    <figure>
      <svg
        className="chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Numbers left: ${counts.join(', then ')}`}
      >
        <polygon points={`${x(0)},${floor} ${line} ${x(reviews.length)},${floor}`} />
        <line className="now" x1={x(made)} x2={x(made)} y1={y(counts[made] ?? 1)} y2={floor} />
        <polyline points={line} />
        {counts.map((count, guess) => (
          <g key={guess} className={guess === made ? 'current' : ''}>
            <circle cx={x(guess)} cy={y(count)} r={guess === made ? 6 : 4} />
            {guess % every === 0 && (
              <>
                <text x={x(guess) + (guess > 0 && count > 1 ? 9 : 0)} y={y(count) - 11}>
                  {count.toLocaleString('en')}
                </text>
                <text className="axis" x={x(guess)} y={HEIGHT - 7}>
                  {guess === 0 ? 'start' : guess}
                </text>
              </>
            )}
          </g>
        ))}
      </svg>
      <figcaption>Numbers that still fitted after each guess</figcaption>
    </figure>
  );
}
