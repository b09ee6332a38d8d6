import type { ReactElement } from 'react';
import { counted } from '../../../src/games/domain/words.js';
import type { StatisticsFragment } from '../api/operations.generated.js';

export function Statistics({ statistics }: { readonly statistics: StatisticsFragment }): ReactElement {
  const { contestTurns, solvedByAttempts, duels, duelsWonByPlayer, pairsGames, pairsWon } = statistics;
  const most = Math.max(1, ...solvedByAttempts);
  const scores = [
    ['Contests solved', solvedByAttempts.reduce((sum, count) => sum + count, 0), contestTurns],
    ['Duels won', duelsWonByPlayer, duels],
    ['Pairs won', pairsWon, pairsGames],
  ] as const;

  return (
    <div>
      <dl className="scores">
        {scores.map(([label, won, played]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <b>{won.toLocaleString('en')}</b> of {played.toLocaleString('en')}
            </dd>
          </div>
        ))}
      </dl>
      <figure>
        <div className="histogram">
          {solvedByAttempts.map((count, index) => (
            <div key={index} role="img" aria-label={`${count} solved in ${counted(index + 1, 'attempt')}`}>
              <b>{count > 0 && count.toLocaleString('en', { notation: 'compact' })}</b>
              <span
                className={count === most ? 'bar most' : 'bar'}
                style={{ height: `${(6.5 * count) / most}rem` }}
              />
              {index + 1}
            </div>
          ))}
        </div>
        <figcaption>Ranked contests, by the attempts that it took to solve them</figcaption>
      </figure>
    </div>
  );
}
